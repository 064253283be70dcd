#include "app/check/ContentCheck.h"

#include <boost/algorithm/string/case_conv.hpp>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "host/Game.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Parallel.h"
#include "runtime/base/Text.h"
#include "runtime/media/Font.h"
#include "runtime/media/ImageDecoder.h"
#include "runtime/media/Length.h"
#include "runtime/media/Wholeness.h"

namespace jsb {
namespace {

enum class ContentKind { Image, GpuImage, Sound, Font, Json, Other };

ContentKind contentKindOf(const std::string& name) {
  using enum ContentKind;
  static const std::map<std::string, ContentKind> kByEnding{
      {".png", Image},    {".jpg", Image},    {".jpeg", Image},    {".webp", Image},
      {".pkm", GpuImage}, {".pvr", GpuImage}, {".astc", GpuImage}, {".mp3", Sound},
      {".ogg", Sound},    {".wav", Sound},    {".m4a", Sound},     {".mp4", Sound},
      {".ttf", Font},     {".otf", Font},     {".json", Json},     {".manifest", Json}};
  const auto found = kByEnding.find(boost::to_lower_copy(std::filesystem::path(name).extension().native()));
  return found == kByEnding.end() ? Other : found->second;
}

/// A phone goes by the content, and also plays raw AAC and an MP4 file that states no length.
bool isPlayable(const std::string& bytes) {
  return bytes.starts_with("\xFF\xF1") || bytes.starts_with("\xFF\xF9") || bytes.find("ftyp") == 4 ||
         readMediaLength(bytes);
}

/// Throws a jsb::Error that starts with the file's label.
void checkContent(FileUtils& files, ContentFile& file) {
  const std::string label = file.label();
  std::string bytes;
  if (files.getContents(file.name, &bytes) != FileUtils::Status::OK) {
    throw Error(concat(label, files.isFileExist(file.name) ? ": it cannot be read" : ": no such file",
                       describeNearMiss(files, file.name)));
  }
  const ContentKind kind = contentKindOf(file.name);
  if (kind == ContentKind::Other || isPhoneOnlyImage(bytes)) return;
  if (isCutShort(bytes)) throw Error(label + ": the file is cut short");
  if (kind == ContentKind::Image) file.imageSize = decodeImage(label, bytes).size;
  if (kind == ContentKind::GpuImage) readImageSize(label, unwrapImage(label, bytes).value_or(bytes));
  if (kind == ContentKind::Font) Font::overLastingBytes(label, bytes);
  if (kind == ContentKind::Sound && !isPlayable(bytes))
    throw Error(label + ": it is no sound or video that can be played");
  if (kind == ContentKind::Json && !nlohmann::json::accept(bytes)) throw Error(label + ": it is not valid JSON");
}

}  // namespace

void checkContents(FileUtils& files, std::vector<ContentFile>& contents) {
  shareAmongCores(contents.size(), [&](const auto& next) {
    for (std::size_t at = next(); at < contents.size(); at = next()) {
      contents[at].fault = failureOf([&] { checkContent(files, contents[at]); }).value_or("");
    }
  });
}

}  // namespace jsb
