#include "runtime/base/Inflate.h"

#include <jsb/Error.h>
#include <libdeflate.h>

#include "runtime/base/Handle.h"
#include "runtime/base/Text.h"

namespace jsb {

std::string inflate(Wrapping wrapping, std::string_view name, std::string_view packed, std::size_t limit) {
  constexpr std::size_t kUsualRatio = 8;
  const auto decompress = wrapping == Wrapping::Gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
  const Handle<libdeflate_decompressor, libdeflate_free_decompressor> inflater(libdeflate_alloc_decompressor());
  if (!inflater) throw std::bad_alloc();
  // The buffer grows with the data, since the size that gzip declares cannot be trusted.
  for (std::size_t capacity = (packed.size() + 1) * kUsualRatio;; capacity *= 4) {
    std::string bytes(std::min(capacity, limit), '\0');
    std::size_t size = 0;
    const auto result = decompress(inflater.get(), packed.data(), packed.size(), bytes.data(), bytes.size(), &size);
    if (result == LIBDEFLATE_SUCCESS) {
      bytes.resize(size);
      return bytes;
    }
    if (result != LIBDEFLATE_INSUFFICIENT_SPACE) {
      throw Error(
          concat(name, ": its ", wrapping == Wrapping::Gzip ? "gzip" : "zlib", " data is damaged or cut short"));
    }
    if (capacity >= limit) throw Error(concat(name, ": it inflates to more than the limit of ", describeSize(limit)));
  }
}

}  // namespace jsb
