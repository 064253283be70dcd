#include "bench/library/Workloads.h"

#include <jsb/Error.h>
#include <xxhash.h>
#include <zip.h>

#include <array>
#include <cmath>
#include <deque>
#include <random>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"

namespace jsb::bench {
namespace {

class Content {
 public:
  std::string nameOfEntry(size_t index) {
    if (index % 4000 == 0) return concat("src/chunk", index, ".js");
    return index % 20 >= 17 ? assetName("native", ".png") : assetName("import", ".json");
  }

  std::string bytesOf(const std::string& name) {
    if (name.ends_with(".js")) return script(size_t{2} << 20);
    return name.ends_with(".png") ? image(sizeBetween(2 << 10, 64 << 10)) : json(sizeBetween(256, 16 << 10));
  }

 private:
  /// Creator names each asset by a UUID, in a folder named after its first two digits.
  std::string assetName(std::string_view kind, std::string_view extension) {
    const std::string id = concat(hex(8), '-', hex(4), '-', hex(4), '-', hex(4), '-', hex(12));
    return concat("res/", kind, '/', id.substr(0, 2), '/', id, extension);
  }

  /// Small sizes are as much more common as they are smaller.
  size_t sizeBetween(double low, double high) {
    return static_cast<size_t>(low * std::pow(high / low, static_cast<double>(_random() % 1000) / 1000));
  }

  std::string json(size_t size) {
    std::string text = "[";
    while (text.size() < size) {
      text += concat(R"({"__type__":"cc.)", word(), R"(","_name":")", word(), _random() % 100, R"(","node":{"__id__":)",
                     _random() % 300, R"(},"_position":[)", _random() % 1280, ',', _random() % 720,
                     R"(,0],"_enabled":true,"_id":")", hex(8), R"("},)");
    }
    text.back() = ']';
    return text;
  }

  std::string script(size_t size) {
    std::string text;
    while (text.size() < size) {
      text += concat(word(), ".prototype.update", word(), _random() % 50, "=function(t,e){if(this._", word(),
                     ")return t*", _random() % 1000, "+e.get", word(), "()};\n");
    }
    return text;
  }

  std::string image(size_t size) {
    std::string bytes;
    while (bytes.size() < size) {
      const uint64_t noise = _random();
      bytes.append(reinterpret_cast<const char*>(&noise), sizeof noise);
    }
    return bytes;
  }

  std::string hex(int digits) {
    std::string text;
    while (digits-- > 0) text += "0123456789abcdef"[_random() % 16];
    return text;
  }

  const char* word() {
    static constexpr std::array kWords{"Node", "Sprite", "Label", "Button", "Widget", "Layout", "Animation", "Camera"};
    return kWords[_random() % kWords.size()];
  }

  std::mt19937_64 _random{1};
};

/// `bytes` must last until the archive is closed.
void addToZip(zip_t* zip, const std::string& name, const std::string& bytes, bool deflated) {
  constexpr int kUsualLevel = 6;
  const zip_int64_t index = zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
  if (index < 0 || zip_set_file_compression(zip, index, deflated ? ZIP_CM_DEFLATE : ZIP_CM_STORE, kUsualLevel) != 0) {
    throw Error(concat("cannot add ", name, ": ", zip_strerror(zip)));
  }
}

}  // namespace

GameArchive::GameArchive(size_t entries, uint64_t padding) {
  Handle<zip_t, zip_discard> zip(zip_open(_path.c_str(), ZIP_CREATE, nullptr));
  if (!zip) throw Error("cannot create " + _path);
  const std::string video(padding > 0 ? size_t{64} << 20 : 0, 'v');
  for (uint64_t done = 0; done < padding; done += video.size()) addToZip(zip.get(), concat(done, ".mp4"), video, false);

  // The names are made first so that they lie together in memory, and reading them adds little to any contender.
  Content content;
  _names.reserve(entries);
  while (_names.size() < entries) _names.push_back(content.nameOfEntry(_names.size()));
  std::deque<std::string> contents;
  for (const std::string& name : _names) {
    const std::string& bytes = contents.emplace_back(content.bytesOf(name));
    _hashes.push_back(XXH3_64bits(bytes.data(), bytes.size()));
    _totalSize += bytes.size();
    addToZip(zip.get(), name, bytes, !name.ends_with(".png"));
  }
  if (zip_close(zip.get()) != 0) throw Error(concat("cannot write ", _path, ": ", zip_strerror(zip.get())));
  static_cast<void>(zip.release());  // Closing freed it.
}

void GameArchive::check(size_t index, std::string_view bytes) const {
  if (XXH3_64bits(bytes.data(), bytes.size()) != _hashes[index]) throw Error("wrong bytes for " + _names[index]);
}

Atlas makeAtlas(size_t size) {
  Atlas atlas{R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple Computer//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
    <dict>
        <key>frames</key>
        <dict>)"};
  for (std::mt19937 random(1); atlas.xml.size() < size; ++atlas.frames) {
    const std::string extent = concat('{', random() % 256, ',', random() % 256, '}');
    atlas.xml += concat(R"(
            <key>hero/run_)",
                        atlas.frames, R"(.png</key>
            <dict>
                <key>frame</key>
                <string>{{)",
                        random() % 4096, ',', random() % 4096, "},", extent, R"(}</string>
                <key>offset</key>
                <string>{0,0}</string>
                <key>rotated</key>
                <false/>
                <key>sourceColorRect</key>
                <string>{{0,0},)",
                        extent, R"(}</string>
                <key>sourceSize</key>
                <string>)",
                        extent, R"(</string>
            </dict>)");
  }
  atlas.xml += R"(
        </dict>
        <key>metadata</key>
        <dict><key>format</key><integer>2</integer><key>textureFileName</key><string>hero.png</string></dict>
    </dict>
</plist>
)";
  return atlas;
}

}  // namespace jsb::bench
