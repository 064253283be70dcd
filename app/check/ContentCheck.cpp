#include "app/check/ContentCheck.h"

#include <jsb/Log.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "host/Game.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Parallel.h"
#include "runtime/base/Text.h"
#include "runtime/media/Font.h"
#include "runtime/media/Recording.h"

namespace jsb {
namespace {

enum class ContentKind { Image, Sound, Font, Json, Other };

ContentKind contentKindOf(const std::string& name) {
  using enum ContentKind;
  static const std::map<std::string, ContentKind> kByEnding{
      {".png", Image},  {".jpg", Image}, {".jpeg", Image}, {".webp", Image},   {".pkm", Image}, {".pvr", Image},
      {".astc", Image}, {".mp3", Sound}, {".ogg", Sound},  {".wav", Sound},    {".m4a", Sound}, {".mp4", Sound},
      {".ttf", Font},   {".otf", Font},  {".json", Json},  {".manifest", Json}};
  const auto found = kByEnding.find(boost::to_lower_copy(std::filesystem::path(name).extension().native()));
  return found == kByEnding.end() ? Other : found->second;
}

/// A phone goes by the content, not by the name.
void checkRecording(const std::string& bytes, ContentFile& file) {
  const std::optional<Recording> recording = inspectRecording(bytes);
  if (!recording) throw Error(file.label() + ": it is no sound or video that can be played");
  if (recording->ending == Recording::Ending::Whole) return;
  // The editor's length tells a file that was trimmed before the build from one that was cut after it.
  const double lostSeconds = file.statedSeconds - recording->seconds.value_or(file.statedSeconds);
  if (recording->ending == Recording::Ending::Cut || lostSeconds > std::max(file.statedSeconds / 10, 0.2))
    throw Error(file.label() + ": the file is cut short");
  if (file.statedSeconds == 0)
    file.warning = file.label() + " ends abruptly, as if trimmed or cut; a phone plays what is there";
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
  if (kind == ContentKind::Image && !isPhoneOnlyImage(bytes)) file.image = verifyImage(label, bytes);
  if (kind == ContentKind::Sound) checkRecording(bytes, file);
  if (kind == ContentKind::Font && isFontCutShort(bytes)) throw Error(label + ": the file is cut short");
  if (kind == ContentKind::Font) Font::overLastingBytes(label, bytes);
  if (kind == ContentKind::Json && !nlohmann::json::accept(bytes)) throw Error(label + ": it is not valid JSON");
}

}  // namespace

void checkContents(FileUtils& files, std::vector<ContentFile>& contents) {
  shareAmongCores(contents.size(), [&](const auto& next) {
    for (std::size_t at = next(); at < contents.size(); at = next()) {
      contents[at].fault = failureOf([&] { checkContent(files, contents[at]); }).value_or("");
    }
  });
  for (const ContentFile& file : contents) {
    if (!file.warning.empty()) logWarning(file.warning);
  }
}

}  // namespace jsb
