#include "runtime/plist/Scalars.h"

#include <jsb/Error.h>

#include <array>
#include <cerrno>
#include <clocale>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>

#include "runtime/base/Base64.h"
#include "runtime/base/Text.h"

namespace jsb::plist {
namespace {

double scanReal(const char* text, char** end) {
  static auto* const kNeutralLocale = ::newlocale(LC_ALL_MASK, "C", nullptr);
  return ::strtod_l(text, end, kNeutralLocale);
}

}  // namespace

bool isBlank(const char* text) { return text[std::strspn(text, " \t\r\n")] == '\0'; }

double leadingReal(const char* text) { return scanReal(text, nullptr); }

std::optional<double> parseReal(const char* text) {
  char* end = nullptr;
  const double real = scanReal(text, &end);
  return isBlank(end) ? std::optional(real) : std::nullopt;
}

std::optional<Value> parseInteger(const char* text) {
  char* end = nullptr;
  errno = 0;
  const int64_t integer = std::strtoll(text, &end, std::strpbrk(text, "xX") != nullptr ? 16 : 10);
  if (errno == 0 && isBlank(end)) return Value(integer);

  const std::optional<double> real = parseReal(text);
  if (!real || !std::isfinite(*real)) return std::nullopt;
  return std::abs(*real) < 0x1p63 ? Value(static_cast<int64_t>(*real)) : Value(*real);
}

std::optional<ValueDate> parseDate(const char* text) {
  std::tm fields{};
  const char* end = ::strptime(text, " %Y-%m-%dT%H:%M:%SZ", &fields);
  if (end == nullptr || !isBlank(end)) return std::nullopt;
  const std::chrono::year_month_day day =
      std::chrono::year(fields.tm_year + 1900) / (fields.tm_mon + 1) / fields.tm_mday;
  return day.ok() ? std::optional(ValueDate(std::chrono::seconds(::timegm(&fields)))) : std::nullopt;
}

std::optional<ValueBytes> parseBase64(std::string_view text) {
  const std::optional<std::string> bytes = decodeBase64(text);
  return bytes ? std::optional(ValueBytes(bytes->begin(), bytes->end())) : std::nullopt;
}

std::string formatReal(double real) {
  if (std::isnan(real)) return "nan";
  if (std::isinf(real)) return real > 0 ? "+infinity" : "-infinity";
  return concat(real);
}

std::string formatDate(ValueDate date) {
  const std::time_t seconds = std::chrono::floor<std::chrono::seconds>(date).time_since_epoch().count();
  std::tm fields{};
  if (::gmtime_r(&seconds, &fields) == nullptr || fields.tm_year < -1900 || fields.tm_year > 9999 - 1900) {
    throw Error("a date lies outside the years 0 to 9999");
  }
  std::array<char, 80> text{};
  std::snprintf(text.data(), text.size(), "%04d-%02d-%02dT%02d:%02d:%02dZ", fields.tm_year + 1900, fields.tm_mon + 1,
                fields.tm_mday, fields.tm_hour, fields.tm_min, fields.tm_sec);
  return text.data();
}

}  // namespace jsb::plist
