#include "app/play/RecordingFile.h"

#include "app/OutputFile.h"
#include "app/OutputGuard.h"
#include "runtime/base/Attempt.h"
#include "runtime/base/Text.h"

namespace jsb::play {
namespace {

namespace fs = std::filesystem;

bool isTaken(const fs::path& path) {
  std::error_code ignored;
  return exists(symlink_status(path, ignored));
}

std::string picturesFolderOf(const std::string& test) { return test + "-snapshots"; }

}  // namespace

RecordingFile::RecordingFile(const explore::PlayOptions& options, const DeviceProfile& phone, std::string path,
                             bool isChosen)
    : _options(options), _phone(phone), _path(std::move(path)), _mayReplace(isChosen) {
  const fs::path bare = fs::path(_path).replace_extension();
  const bool isStart = bare.extension() == ".start";
  _form = isStart ? Recording::Form::StartModule : Recording::Form::Test;
  _stem = isStart || bare.extension() == ".test" ? fs::path(bare).replace_extension() : bare;
  _ending = _path.substr(_stem.size());
  if (!isChosen) {
    moveToUnusedName();
  } else if (!isFreeForOutput(_path)) {
    throw Error(concat("jsb did not write ", _path, ", and will not replace it; give --output another name"));
  } else if (!_path.ends_with(".ts") && !_path.ends_with(".js")) {
    throw Error(concat("--output: ", _path, " must end in .ts or .js"));
  }
}

std::string RecordingFile::codeOf(const Recording& recording) const {
  return recording.write(_form, fs::path(_stem).filename(), _options.importOfStart(fs::absolute(_path).parent_path()));
}

bool RecordingFile::isOurs() const {
  if (!isTaken(_path)) return true;
  if (!_written) return _mayReplace && isFreeForOutput(_path);
  return valueOr(false, [this] { return readFile(_path) == *_written; });
}

void RecordingFile::moveToUnusedName() {
  for (int number = 2; isTaken(_path) || isTaken(picturesFolderOf(_path)); ++number)
    _path = concat(_stem, '-', number, _ending);
  _written.reset();
  _writtenPictures.clear();
  _mayReplace = false;
}

void RecordingFile::save(const Recording& recording) {
  if (!isOurs()) moveToUnusedName();
  const bool isTest = _form == Recording::Form::Test;
  const std::string script = signedScript((isTest ? _options.asComment(_phone) : "") + codeOf(recording));
  if (script != _written || !isTaken(_path)) {
    makeFoldersFor(_path);
    writeFileAtomically(_path, script, 0666, Flush::No);
    _written = script;
  }
  if (isTest) savePictures(recording);
}

void RecordingFile::savePictures(const Recording& recording) {
  const fs::path folder =
      fs::path(picturesFolderOf(_path)) / (_options.chosenDevices.empty() ? "" : _options.chosenDevices.front());
  const auto pictures = recording.pictures();
  // Going back takes checks away.
  std::erase_if(_writtenPictures, [&](const auto& written) {
    std::error_code ignored;
    if (pictures.contains(written.first)) return false;
    if (isFreeForOutput(folder / written.first)) fs::remove(folder / written.first, ignored);
    return true;
  });
  for (const auto& [name, png] : pictures) {
    if (_writtenPictures[name] == png) continue;
    const std::string path = folder / name;
    if (!isFreeForOutput(path)) throw Error(concat("jsb did not write ", path, ", and will not replace it"));
    makeFoldersFor(path);
    writeFileAtomically(path, *png, 0666, Flush::No);
    _writtenPictures[name] = png;
  }
}

}  // namespace jsb::play
