#include "runtime/draw/Rasterizer.h"

#include "runtime/base/Parallel.h"
#include "runtime/draw/Blend.h"
#include "runtime/draw/Lanes.h"
#include "runtime/draw/Sampler.h"

namespace jsb::draw {
namespace {

/// So many rows are painted from the first triangle to the last before any other, and stay in the processor's cache.
constexpr int kBandRows = 24;
constexpr Pixel kWhite = 0xFFFFFFFF;

struct Job {
  Triangle triangle;
  const Style* style;
  const Bitmap* texture;
};

bool isSelective(const Style& style) {
  return style.stencil.marks() || style.stencil.testedBits != 0 || style.leastAlpha > 0;
}

std::vector<Job> listJobs(std::span<const Mesh> meshes, std::span<const Bitmap* const> textures, ImageSize size) {
  const auto across = [&](int x) { return std::clamp(x, 0, static_cast<int>(size.width)); };
  const auto down = [&](int y) { return std::clamp(y, 0, static_cast<int>(size.height)); };
  std::vector<Job> jobs;
  for (std::size_t index = 0; index < meshes.size(); ++index) {
    const Mesh& mesh = meshes[index];
    const Box clip{across(mesh.viewport.left), down(mesh.viewport.top), across(mesh.viewport.right),
                   down(mesh.viewport.bottom)};
    const ImageSize textureSize = textures[index] != nullptr ? textures[index]->size : ImageSize{1, 1};
    for (std::size_t first = 0; first + 3 <= mesh.indices.size() && clip.left < clip.right; first += 3) {
      const std::uint32_t* corners = &mesh.indices[first];
      if (std::max({corners[0], corners[1], corners[2]}) >= mesh.vertices.size()) continue;
      const Vertex* vertices = mesh.vertices.data();
      if (const auto triangle = Triangle::make({vertices + corners[0], vertices + corners[1], vertices + corners[2]},
                                               textureSize, clip)) {
        jobs.push_back({*triangle, &mesh.style, textures[index]});
      }
    }
  }
  return jobs;
}

/// The colour of a mesh with no texture that does nothing but clear the whole picture, as a camera's first does.
std::optional<Pixel> backgroundOf(const Mesh& mesh, ImageSize size) {
  const Style& style = mesh.style;
  const bool isPlain =
      style.source == Factor::One && style.target == Factor::Zero && !style.fadesEdges && !isSelective(style);
  if (!isPlain || mesh.indices.size() != 6) return std::nullopt;
  const std::vector<Job> jobs = listJobs({&mesh, 1}, std::array<const Bitmap*, 1>{}, size);
  if (jobs.size() != 2 || jobs[0].triangle.flatColor() != jobs[1].triangle.flatColor()) return std::nullopt;
  const Triangle& first = jobs[0].triangle;
  const Triangle& second = jobs[1].triangle;
  const auto height = static_cast<int>(size.height);
  if (std::max(first.top(), second.top()) > 0 || std::min(first.bottom(), second.bottom()) < height)
    return std::nullopt;
  for (int y = 0; y < height; ++y) {
    const auto [left, middle] = first.span(y);
    if (left > 0 || second.span(y) != std::pair(middle, static_cast<int>(size.width))) return std::nullopt;
  }
  return first.flatColor();
}

void fillWith(Pixel* pixels, std::size_t count, Pixel color) {
  std::size_t done = 0;
  for (; done + kLanes <= count; done += kLanes) store(pixels + done, repeated(color));
  std::fill(pixels + done, pixels + count, color);
}

Pixels toGray(Pixels pixels) {
  const Pixels gray = ((pixels & 0xFF) * 54 + (pixels >> 8 & 0xFF) * 183 + (pixels >> 16 & 0xFF) * 19 + 128) >> 8;
  return (pixels & kOpaque) | gray | gray << 8 | gray << 16;
}

/// How much is left of a stroke, up to 255, by the smooth step of Creator's shader.
std::uint32_t strokeCover(std::int64_t distance, std::int64_t fadeWidth) {
  const std::int64_t inside =
      (std::int64_t{1} << Ramp::kFractionBits) - std::min(std::abs(distance), std::int64_t{1} << Ramp::kFractionBits);
  if (inside >= fadeWidth) return 255;
  const auto share = static_cast<std::uint32_t>(inside * 255 / fadeWidth);
  return share * share * (3 * 255 - 2 * share) / (255 * 255);
}

/// One thread's work space.
class BandPainter {
 public:
  explicit BandPainter(Bitmap& target)
      : _target(target), _width(target.size.width), _sampler(_width), _colors(_width + kLanes) {}

  void paint(const std::vector<Job>& jobs, int top, Pixel background) {
    const int bottom = std::min(top + kBandRows, static_cast<int>(_target.size.height));
    fillWith(_target.row(top), (bottom - top) * _width, background);
    _stencil.clear();
    for (const Job& job : jobs) {
      const bool needsStencil = isSelective(*job.style);
      for (int y = std::max(top, job.triangle.top()); y < std::min(bottom, job.triangle.bottom()); ++y) {
        const auto [left, right] = job.triangle.span(y);
        if (left == right) continue;
        if (needsStencil) _stencil.resize(_width * kBandRows + kLanes);
        blendRow(*job.style, shade(job, left, y, right - left), right - left, _target.row(y) + left,
                 needsStencil ? &_stencil[(y - top) * _width + left] : nullptr);
      }
    }
  }

 private:
  /// The colours of a triangle's pixels, before they are blended.
  const Pixel* shade(const Job& job, int left, int y, int count) {
    const Triangle& triangle = job.triangle;
    const std::optional<Pixel> flat = triangle.flatColor();
    Pixel* colors = _colors.data();
    if (!flat) fillGradient(triangle, left, y, count);
    if (job.texture == nullptr) {
      if (flat) fillWith(colors, count, *flat);
      if (job.style->fadesEdges) fadeEdges(triangle, left, y, count);
      return colors;
    }
    const Pixel* texels = _sampler.sample(*job.texture, *job.style, triangle.ramp(Triangle::U, left, y),
                                          triangle.ramp(Triangle::V, left, y), count);
    const bool isGray = job.style->isGray;
    if (flat == kWhite && !isGray) return texels;
    for (int x = 0; x < count; x += kLanes) {
      store(colors + x,
            multiply(isGray ? toGray(load(texels + x)) : load(texels + x), flat ? repeated(*flat) : load(colors + x)));
    }
    return colors;
  }

  void fillGradient(const Triangle& triangle, int left, int y, int count) {
    std::fill_n(_colors.begin(), count, 0);
    for (const auto channel : {Triangle::Red, Triangle::Green, Triangle::Blue, Triangle::Alpha}) {
      const Ramp ramp = triangle.ramp(channel, left, y);
      for (int x = 0; x < count; ++x) {
        const std::int64_t value = ((ramp.at(x) >> (Ramp::kFractionBits - 1)) + 1) >> 1;
        _colors[x] |= static_cast<Pixel>(std::clamp<std::int64_t>(value, 0, 255)) << 8 * (channel - Triangle::Red);
      }
    }
  }

  void fadeEdges(const Triangle& triangle, int left, int y, int count) {
    const Ramp distance = triangle.ramp(Triangle::U, left, y);
    const std::int64_t fadeWidth = triangle.slope(Triangle::U);
    for (int x = 0; x < count && fadeWidth > 0; ++x) {
      _colors[x] = multiply(repeated(_colors[x]), repeated(strokeCover(distance.at(x), fadeWidth) * 0x01010101))[0];
    }
  }

  Bitmap& _target;
  std::size_t _width;
  Sampler _sampler;
  std::vector<Pixel> _colors;
  /// Empty until the band needs it.
  std::vector<std::uint32_t> _stencil;
};

}  // namespace

void rasterize(std::span<const Mesh> meshes, std::span<const Bitmap* const> textures, Bitmap& target) {
  const std::optional<Pixel> background =
      meshes.empty() || textures.front() != nullptr ? std::nullopt : backgroundOf(meshes.front(), target.size);
  const std::size_t skipped = background ? 1 : 0;
  const std::vector<Job> jobs = listJobs(meshes.subspan(skipped), textures.subspan(skipped), target.size);
  const std::size_t bands = (target.size.height + kBandRows - 1) / kBandRows;
  shareAmongCores(bands, [&](const auto& next) {
    BandPainter painter(target);
    for (std::size_t band = next(); band < bands; band = next())
      painter.paint(jobs, static_cast<int>(band) * kBandRows, background.value_or(0));
  });
}

}  // namespace jsb::draw
