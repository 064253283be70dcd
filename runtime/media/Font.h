#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace jsb {

/// The horizontal metrics of one scalable font, with no hinting.
class Font {
 public:
  /// Throws a jsb::Error that starts with `name` if the bytes are no scalable font.
  Font(std::string_view name, std::string bytes);
  Font(Font&&) noexcept;
  Font& operator=(Font&&) noexcept;
  ~Font();

  /// How far `character` moves the pen when it follows `previous` (0 for none), in units of the font size.
  /// Empty if the font has no such character.
  std::optional<double> advance(char32_t previous, char32_t character) const;

 private:
  struct Face;
  std::unique_ptr<Face> _face;
};

}  // namespace jsb
