#include "app/report/SizeReport.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

#include "runtime/base/Terminal.h"
#include "runtime/base/Text.h"

namespace jsb::report {
namespace {

using SizeRows = std::vector<std::pair<std::string, std::uint64_t>>;

constexpr std::size_t kMostSizeRows = 10;

void writeSizeRow(std::ostream& out, std::string_view name, std::uint64_t bytes) {
  out << std::setw(10) << static_cast<double>(bytes) / (1 << 20) << " MiB  " << printableLine(name) << '\n';
}

void writeLargest(std::ostream& out, std::string_view heading, SizeRows rows) {
  std::ranges::stable_sort(rows, std::greater(), &SizeRows::value_type::second);
  if (!rows.empty()) out << heading << '\n';
  for (std::size_t at = 0; at < std::min(rows.size(), kMostSizeRows); ++at)
    writeSizeRow(out, rows[at].first, rows[at].second);
  if (rows.size() > kMostSizeRows) out << "  and " << rows.size() - kMostSizeRows << " more\n";
}

}  // namespace

std::string formatSizeTables(const Sizes& sizes) {
  SizeRows textures;
  for (const auto& [name, size, bytes] : sizes.textures)
    textures.emplace_back(concat(size.width, 'x', size.height, "  ", name), bytes);
  std::ostringstream out;
  out << std::fixed << std::setprecision(2);
  writeLargest(out, "Size by bundle", {sizes.byBundle.begin(), sizes.byBundle.end()});
  writeLargest(out, "Size by type", {sizes.byType.begin(), sizes.byType.end()});
  writeLargest(out, "Textures by memory", textures);
  if (textures.size() > 1) writeSizeRow(out, "in all", sizes.textureBytes);
  return out.str();
}

nlohmann::ordered_json sizesAsJson(const Sizes& sizes) {
  using Json = nlohmann::ordered_json;
  Json assets = Json::array();
  for (const auto& [name, bundle, type, bytes] : sizes.assets)
    assets.push_back({{"name", name}, {"bundle", bundle}, {"type", type}, {"bytes", bytes}});
  Json textures = Json::array();
  for (const auto& [name, size, bytes] : sizes.textures)
    textures.push_back({{"name", name}, {"width", size.width}, {"height", size.height}, {"bytes", bytes}});
  return {{"packageBytes", sizes.packageBytes}, {"textureBytes", sizes.textureBytes},
          {"byBundle", sizes.byBundle},         {"byType", sizes.byType},
          {"assets", std::move(assets)},        {"textures", std::move(textures)}};
}

}  // namespace jsb::report
