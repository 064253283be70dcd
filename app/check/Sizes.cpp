#include "app/check/Sizes.h"

#include <algorithm>
#include <filesystem>
#include <iomanip>
#include <sstream>

#include "host/BuildProfile.h"
#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb {
namespace {

using BytesByName = std::map<std::string, std::uint64_t>;

constexpr std::size_t kMostSizeRows = 10;

void writeLargest(std::ostream& out, std::string_view heading, const BytesByName& sizes) {
  std::vector<std::pair<std::string, std::uint64_t>> rows(sizes.begin(), sizes.end());
  std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second; });
  if (!rows.empty()) out << heading << '\n';
  for (std::size_t at = 0; at < std::min(rows.size(), kMostSizeRows); ++at) {
    out << std::setw(10) << static_cast<double>(rows[at].second) / (1 << 20) << " MiB  "
        << printableLine(rows[at].first) << '\n';
  }
  if (rows.size() > kMostSizeRows) out << "  and " << rows.size() - kMostSizeRows << " more\n";
}

}  // namespace

std::string describeSizes(FileUtils& files, const std::vector<ContentFile>& contents) {
  const std::string root = "@assets/";
  std::vector<std::string> paths;
  files.listFilesRecursively(root, &paths);
  BytesByName byBundle;
  BytesByName byType;
  for (const std::string& path : paths) {
    if (path.ends_with('/')) continue;
    const auto size = static_cast<std::uint64_t>(std::max<std::int64_t>(0, files.getFileSize(path)));
    const std::string type = std::filesystem::path(path).extension();
    byBundle[BuildProfile::bundleFolderOf(path.substr(root.size()))] += size;
    byType[type.empty() ? "(no ending)" : type] += size;
  }
  BytesByName textures;
  for (const ContentFile& file : contents) {
    const ImageSize size = file.imageSize.value_or(ImageSize{});
    if (size.width > 0) textures[concat(size.width, 'x', size.height, "  ", file.label())] = file.textureBytes;
  }
  std::ostringstream out;
  out << std::fixed << std::setprecision(2);
  writeLargest(out, "Size by bundle", byBundle);
  writeLargest(out, "Size by type", byType);
  writeLargest(out, "Textures by memory", textures);
  return out.str();
}

}  // namespace jsb
