#include "runtime/script/engine/HugePages.h"

#include <sys/mman.h>

#include <mutex>

namespace se {
namespace {

constexpr std::size_t kHeapPageSize = std::size_t{256} << 10;
constexpr std::size_t kHugePageSize = std::size_t{2} << 20;

/// A page that it has handed out is an ordinary mapping, which the plain allocator can protect and free.
class HugePageAllocator : public v8::PageAllocator {
 public:
  explicit HugePageAllocator(v8::PageAllocator& plain) : _plain(plain) {}

  void* AllocatePages(void* hint, std::size_t size, std::size_t alignment, Permission access) override {
    void* page = size == kHeapPageSize && alignment == kHeapPageSize && access == kNoAccess ? takeHeapPage() : nullptr;
    return page != nullptr ? page : _plain.AllocatePages(hint, size, alignment, access);
  }

  std::size_t AllocatePageSize() override { return _plain.AllocatePageSize(); }
  std::size_t CommitPageSize() override { return _plain.CommitPageSize(); }
  void SetRandomMmapSeed(std::int64_t seed) override { _plain.SetRandomMmapSeed(seed); }
  void* GetRandomMmapAddr() override { return _plain.GetRandomMmapAddr(); }
  bool FreePages(void* start, std::size_t size) override { return _plain.FreePages(start, size); }
  bool ReleasePages(void* start, std::size_t size, std::size_t kept) override {
    return _plain.ReleasePages(start, size, kept);
  }
  bool SetPermissions(void* start, std::size_t size, Permission access) override {
    return _plain.SetPermissions(start, size, access);
  }
  bool DiscardSystemPages(void* start, std::size_t size) override { return _plain.DiscardSystemPages(start, size); }
  bool DecommitPages(void* start, std::size_t size) override { return _plain.DecommitPages(start, size); }
#if V8_MAJOR_VERSION >= 11
  bool RecommitPages(void* start, std::size_t size, Permission access) override {
    return _plain.RecommitPages(start, size, access);
  }
#endif

 private:
  /// It is writable already, as V8 is about to make it: a huge page needs one permission throughout.
  void* takeHeapPage() {
    const std::lock_guard lock(_mutex);
    if (_left == 0) {
      _block = static_cast<char*>(_plain.AllocatePages(nullptr, kHugePageSize, kHugePageSize, kReadWrite));
      if (_block == nullptr) return nullptr;
      ::madvise(_block, kHugePageSize, MADV_HUGEPAGE);  // A kernel that declines gives small pages.
      _left = kHugePageSize;
    }
    return _block + (_left -= kHeapPageSize);
  }

  v8::PageAllocator& _plain;
  std::mutex _mutex;
  char* _block = nullptr;
  std::size_t _left = 0;
};

}  // namespace

std::unique_ptr<v8::PageAllocator> withHugePages(v8::PageAllocator& plain) {
  return std::make_unique<HugePageAllocator>(plain);
}

}  // namespace se
