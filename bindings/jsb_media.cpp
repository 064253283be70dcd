#include <jsb/Error.h>
#include <jsb/sebind.h>
#include <jsb/sebind/FileTypes.h>

#include "bindings/KnownFaults.h"
#include "bindings/Parts.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Base64.h"
#include "runtime/base/Inflate.h"
#include "runtime/media/Font.h"
#include "runtime/media/ImageDecoder.h"
#include "runtime/media/ImageWriter.h"
#include "runtime/media/Lines.h"
#include "runtime/media/Recording.h"
#include "runtime/media/Samples.h"
#include "runtime/plist/Plist.h"

template <>
struct sebind::Converter<jsb::ImageFacts> {
  static se::Value to(const jsb::ImageFacts& image) {
    return object_()
        .value("width", image.size.width)
        .value("height", image.size.height)
        .value("textureBytes", image.format.bytesOf(image.size));
  }
};

namespace jsb {
namespace {

/// The images, fonts, sounds and JSON files that scripts load by path. The host hears of each that fails.
class MediaFiles {
 public:
  MediaFiles(FileUtils& files, HostLink& link) : _files(files), _link(link) {}

  bool hasSound(const std::string& path) {
    const bool exists = _files.isFileExist(path);
    if (!exists || _files.getFileSize(path) == 0) _link.onLoadFailure({LoadFailure::Kind::Media, path});
    return exists;
  }

  std::optional<double> length(const std::string& path) {
    const Data bytes = _files.getDataFromFile(path);
    return inspectRecording(bytes.view()).value_or(Recording{}).seconds;
  }

  se::Value samples(const std::string& path) {
    const std::optional<Samples> sound = decodeSamples(_files.getDataFromFile(path).view());
    if (!sound) return se::Value::Null;
    const std::string bytes(reinterpret_cast<const char*>(sound->values.data()),
                            sound->values.size() * sizeof(std::int16_t));
    return sebind::object_().value("rate", sound->rate).value("channels", sound->channels).value("bytes", Data(bytes));
  }

  bool saveImage(const Data& rgba, std::uint32_t width, std::uint32_t height, const std::string& path) {
    const std::string extension = _files.getFileExtension(path);
    if (extension != ".png" && extension != ".jpg") return false;
    const std::string file =
        encodeImage(extension == ".png" ? ImageFormat::Png : ImageFormat::Jpeg, {width, height}, rgba.view());
    return !file.empty() && _files.writeStringToFile(file, path);
  }

  /// A list that cannot be read is left for the usual call to report.
  Value parsePlist(const std::string& text) {
    Value root = valueOr(Value(), [&] { return plist::read(text); });
    if (root.getType() == Value::Type::VECTOR) return root;
    return Value(_files.getValueMapFromData(text.data(), static_cast<int>(text.size())));
  }

  ImageFacts imageSize(const std::string& path) {
    const auto image = load(path, [&](const std::string& bytes) {
      return isPhoneOnlyImage(bytes) ? std::nullopt : std::optional(inspectImage(path, bytes));
    });
    if (!image) throw Error(path + ": a phone reads this image's format, but jsb does not");
    if (image->flaw) _link.onLoadFailure({LoadFailure::Kind::Media, path, *image->flaw});
    if (image->hasOblongMipmaps) warnOfKnownFault(_link, KnownFault::OblongMipmaps, path);
    return *image;
  }

  /// A family that is loaded again takes over its place. The collector cannot see what a font holds, and would free the
  /// old one late or never.
  se::Value openFont(const std::string& family, const std::string& path) {
    Font font = load(path, [&](std::string bytes) { return Font(path, std::move(bytes)); });
    std::shared_ptr<Font>& place = _fonts[family];
    if (place) {
      *place = std::move(font);
    } else {
      place = std::make_shared<Font>(std::move(font));
    }
    return sebind::object_("font").function("advance", &Font::advance, place);
  }

  std::optional<double> systemAdvance(std::uint32_t character) { return _systemFonts.latin().advance(0, character); }

  double shapedWidth(const Data& codePoints, const std::optional<std::string>& family) {
    std::u32string text(codePoints.view().size() / sizeof(char32_t), 0);
    codePoints.view().copy(reinterpret_cast<char*>(text.data()), text.size() * sizeof(char32_t));
    const Line line = shapedLine(text, family ? _fonts.at(*family).get() : nullptr, _systemFonts);
    return static_cast<double>(line.width) / Line::kEm;
  }

  Data readBytes(const std::string& path) {
    return load(path, [&](const std::string& bytes) {
      if (bytes.empty()) throw Error(path + ": the file is empty");
      return Data(bytes);
    });
  }

  std::string readLatestJson() {
    return _files.isFileExist(_link.latestJsonFile) ? _files.getStringFromFile(_link.latestJsonFile) : "";
  }

  void refuseLatestJson(const std::string& cause) {
    _link.onLoadFailure({LoadFailure::Kind::File, _link.latestJsonFile, _link.latestJsonFile + ": " + cause});
  }

  void refuseAsset(const std::string& name, const std::string& cause) {
    _link.onLoadFailure({LoadFailure::Kind::Refused, name, name + ": " + cause});
  }

 private:
  template <class Decode>
  std::invoke_result_t<Decode, std::string> load(const std::string& path, const Decode& decode) {
    try {
      std::string bytes;
      if (_files.getContents(path, &bytes) != FileUtils::Status::OK) throw Error(path + ": the file cannot be read");
      return decode(std::move(bytes));
    } catch (const Error& error) {
      _link.onLoadFailure({LoadFailure::Kind::Media, path, error.what()});
      throw;
    }
  }

  FileUtils& _files;
  HostLink& _link;
  std::map<std::string, std::shared_ptr<Font>> _fonts;
  SystemFonts _systemFonts;
};

/// Nothing if the bytes are damaged.
std::optional<Data> unpack(const Data& packed) {
  constexpr std::size_t kMostInflatedBytes = 256 << 20;
  return valueOr(std::optional<Data>(), [bytes = packed.view()] {
    if (bytes.starts_with("CCZ!")) return std::optional(Data(unwrapImage("", bytes).value_or("")));
    return std::optional(
        Data(inflate(bytes.starts_with(kGzipMagic) ? Wrapping::Gzip : Wrapping::Zlib, "", bytes, kMostInflatedBytes)));
  });
}

}  // namespace

se::Value bindMedia(FileUtils& files, HostLink& link) {
  using Text = const std::string&;
  const auto media = std::make_shared<MediaFiles>(files, link);
  return sebind::object_("media")
      .function("hasSound", &MediaFiles::hasSound, media)
      .function("imageSizeOfFile", &MediaFiles::imageSize, media)
      .function("imageSizeOfBytes", [](Text name, const Data& bytes) { return inspectImage(name, bytes.view()); })
      .function("imageSizeOfBase64",
                [](Text name, Text text) { return inspectImage(name, decodeBase64(text).value_or("")); })
      .function("systemAdvance", &MediaFiles::systemAdvance, media)
      .function("shapedWidth", &MediaFiles::shapedWidth, media)
      .function("fullPathOf", &FileUtils::fullPathForFilename, &files)
      .function("readBytes", &MediaFiles::readBytes, media)
      .function("openFont", &MediaFiles::openFont, media)
      .function("readLatestJsonFile", &MediaFiles::readLatestJson, media)
      .function("refuseLatestJsonFile", &MediaFiles::refuseLatestJson, media)
      .function("refuseAsset", &MediaFiles::refuseAsset, media)
      .function("encodeText", [](Text text) { return Data(text); })
      .function("decodeText", [](const Data& bytes) { return std::string(bytes.view()); })
      .function("lengthOf", &MediaFiles::length, media)
      .function("samplesOf", &MediaFiles::samples, media)
      .function("unpack", unpack)
      .function("saveImage", &MediaFiles::saveImage, media)
      .function("parsePlist", &MediaFiles::parsePlist, media);
}

}  // namespace jsb
