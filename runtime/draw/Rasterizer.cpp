#include "runtime/draw/Rasterizer.h"

#include "runtime/base/Parallel.h"
#include "runtime/draw/Blend.h"
#include "runtime/draw/Lanes.h"
#include "runtime/draw/Shader.h"

namespace jsb::draw {
namespace {

/// So many rows are painted from the first triangle to the last before any other, and stay in the processor's cache.
constexpr int kBandRows = 24;
/// Beyond the far plane.
constexpr float kNoDepth = 2;

/// One thread's work space.
class BandPainter {
 public:
  explicit BandPainter(Bitmap& target) : _target(target), _width(target.size.width), _shader(_width) {}

  void paint(const Jobs& jobs, int top) {
    _top = top;
    _bottom = std::min(top + kBandRows, static_cast<int>(_target.size.height));
    _stencil.clear();
    _depthBuffer.reset();
    jobs.forThoseBetween(_top, _bottom, paintBackdrop(jobs), [&](const Job& job) {
      for (int y = std::max(_top, job.triangle.top()); y < std::min(_bottom, job.triangle.bottom()); ++y) {
        const auto [left, right] = job.triangle.span(y);
        if (left == right) continue;
        if (job.mesh->solid) {
          paintInDepth(job, *job.mesh->solid, left, right, y);
        } else {
          paintRun(job, left, y, right - left);
        }
      }
    });
  }

 private:
  /// Gives every pixel its first colour, and says which job is next. What a backdrop hides is never painted.
  std::size_t paintBackdrop(const Jobs& jobs) {
    for (const std::size_t index : jobs.backdrops()) {
      if (cover(jobs[index], jobs[index + 1])) return index + 2;
    }
    std::fill(_target.row(_top), _target.row(_bottom), 0);
    return 0;
  }

  /// It gives up at the first row that the two leave a gap in, or that something could show through.
  bool cover(const Job& first, const Job& second) {
    if (std::max(first.triangle.top(), second.triangle.top()) > _top ||
        std::min(first.triangle.bottom(), second.triangle.bottom()) < _bottom)
      return false;
    for (int y = _top; y < _bottom; ++y) {
      std::array parts{std::pair(first.triangle.span(y), &first), std::pair(second.triangle.span(y), &second)};
      if (parts[1].first < parts[0].first) std::swap(parts[0], parts[1]);
      int reached = 0;
      for (const auto& [span, job] : parts) {
        const auto [left, right] = span;
        if (left != std::exchange(reached, right)) return false;
        if (left == right) continue;
        const bool isOpaque = copyRow(_shader.shade(*job, left, y, right - left), right - left, _target.row(y) + left);
        if (!isOpaque && !job->mesh->style.replaces()) return false;
      }
      if (std::cmp_less(reached, _width)) return false;
    }
    return true;
  }

  /// Gives the colours that it has blended in.
  const Pixel* paintRun(const Job& job, int left, int y, int count) {
    const bool needsStencil = job.mesh->style.isSelective();
    if (needsStencil) _stencil.resize(_width * kBandRows + kMostLanes);
    const Pixel* colors = _shader.shade(job, left, y, count);
    blendRow(job.mesh->style, colors, count, _target.row(y) + left,
             needsStencil ? &_stencil[(y - _top) * _width + left] : nullptr);
    return colors;
  }

  void paintInDepth(const Job& job, const Solid& solid, int left, int right, int y) {
    if (std::exchange(_depthBuffer, solid.depthBuffer) != solid.depthBuffer)
      _depths.assign(_width * kBandRows, kNoDepth);
    const Perspective& perspective = *job.perspective;
    float* depths = &_depths[(y - _top) * _width];
    const auto depthAt = perspective.depthsAlong(y);
    const auto shows = [&](int x) { return !solid.testsDepth || depthAt(x) <= depths[x]; };
    while (left < right) {
      if (!shows(left)) {
        ++left;
        continue;
      }
      const int most = std::min(right - left, perspective.evenLength(left, y));
      int count = solid.testsDepth ? 1 : most;
      while (count < most && shows(left + count)) ++count;
      const Pixel* colors = paintRun(job, left, y, count);
      for (int x = 0; x < count && solid.writesDepth; ++x) {
        if (colors[x] >> 24 >= job.mesh->style.leastAlpha) depths[left + x] = depthAt(left + x);
      }
      left += count;
    }
  }

  Bitmap& _target;
  std::size_t _width;
  Shader _shader;
  int _top = 0;
  int _bottom = 0;
  /// Empty until the band needs it.
  std::vector<std::uint32_t> _stencil;
  /// Which buffer `_depths` is, once the band has needed one.
  std::optional<std::uint32_t> _depthBuffer;
  std::vector<float> _depths;
};

}  // namespace

void rasterize(std::span<const Mesh> meshes, std::span<const Bitmap* const> textures, Bitmap& target) {
  const Jobs jobs(meshes, textures, target.size);
  const std::size_t bands = (target.size.height + kBandRows - 1) / kBandRows;
  shareAmongCores(bands, [&](const auto& next) {
    BandPainter painter(target);
    for (std::size_t band = next(); band < bands; band = next())
      painter.paint(jobs, static_cast<int>(band) * kBandRows);
  });
}

}  // namespace jsb::draw
