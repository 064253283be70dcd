#include "runtime/draw/Rasterizer.h"

#include <deque>

#include "runtime/base/Parallel.h"
#include "runtime/draw/Blend.h"
#include "runtime/draw/Lanes.h"
#include "runtime/draw/Perspective.h"
#include "runtime/draw/Sampler.h"

namespace jsb::draw {
namespace {

/// So many rows are painted from the first triangle to the last before any other, and stay in the processor's cache.
constexpr int kBandRows = 24;
constexpr Pixel kWhite = 0xFFFFFFFF;

struct Job {
  Triangle triangle;
  const Mesh* mesh;
  const Bitmap* texture;
  /// For a part of a solid.
  const Perspective* perspective = nullptr;
};

bool isSelective(const Style& style) {
  return style.stencil.marks() || style.stencil.testedBits != 0 || style.leastAlpha > 0;
}

/// The triangles that show, in order.
class Jobs {
 public:
  Jobs(std::span<const Mesh> meshes, std::span<const Bitmap* const> textures, ImageSize size) {
    const auto across = [&](int x) { return std::clamp(x, 0, static_cast<int>(size.width)); };
    const auto down = [&](int y) { return std::clamp(y, 0, static_cast<int>(size.height)); };
    for (std::size_t index = 0; index < meshes.size(); ++index) {
      const Box& box = meshes[index].viewport;
      const Box clip{across(box.left), down(box.top), across(box.right), down(box.bottom)};
      if (clip.left < clip.right) addMesh(meshes[index], textures[index], clip);
    }
  }

  std::span<const Job> all() const { return _jobs; }

  template <class Visit>
  void forThoseBetween(int top, int bottom, const Visit& visit) const {
    for (std::size_t index = 0; index < _rows.size(); ++index) {
      if (_rows[index].first < bottom && _rows[index].second > top) visit(_jobs[index]);
    }
  }

 private:
  void addMesh(const Mesh& mesh, const Bitmap* texture, Box clip) {
    const ImageSize textureSize = texture != nullptr ? texture->size : ImageSize{1, 1};
    const auto add = [&](const Vertex& first, const Vertex& second, const Vertex& third) {
      const auto triangle = Triangle::make({&first, &second, &third}, textureSize, clip, mesh.solid.has_value());
      if (!triangle) return false;
      _jobs.push_back({*triangle, &mesh, texture});
      _rows.emplace_back(triangle->top(), triangle->bottom());
      return true;
    };
    for (std::size_t first = 0; first + 3 <= mesh.indices.size(); first += 3) {
      const std::uint32_t* corners = &mesh.indices[first];
      if (std::max({corners[0], corners[1], corners[2]}) >= mesh.vertices.size()) continue;
      if (!mesh.solid) {
        add(mesh.vertices[corners[0]], mesh.vertices[corners[1]], mesh.vertices[corners[2]]);
        continue;
      }
      const std::span<const Projected> fan = _clipper.clip(mesh.vertices, *mesh.solid, corners);
      for (std::size_t last = 2; last < fan.size(); ++last) {
        if (add(fan[0].vertex, fan[last - 1].vertex, fan[last].vertex))
          _jobs.back().perspective = &_perspectives.emplace_back(fan[0], fan[last - 1], fan[last], textureSize);
      }
    }
  }

  std::vector<Job> _jobs;
  /// Each job's top and bottom again, since every band looks through them all.
  std::vector<std::pair<int, int>> _rows;
  std::deque<Perspective> _perspectives;
  Clipper _clipper;
};

/// The colour of a mesh with no texture that does nothing but clear the whole picture, as a camera's first does.
std::optional<Pixel> backgroundOf(const Mesh& mesh, ImageSize size) {
  const Style& style = mesh.style;
  const bool isPlain =
      style.source == Factor::One && style.target == Factor::Zero && !style.fadesEdges && !isSelective(style);
  if (!isPlain || mesh.solid || mesh.indices.size() != 6) return std::nullopt;
  const Jobs listed({&mesh, 1}, std::array<const Bitmap*, 1>{}, size);
  const std::span<const Job> jobs = listed.all();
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

  void paint(const Jobs& jobs, int top, Pixel background) {
    const int bottom = std::min(top + kBandRows, static_cast<int>(_target.size.height));
    fillWith(_target.row(top), (bottom - top) * _width, background);
    _top = top;
    _stencil.clear();
    _depthBuffer.reset();
    jobs.forThoseBetween(top, bottom, [&](const Job& job) {
      for (int y = std::max(top, job.triangle.top()); y < std::min(bottom, job.triangle.bottom()); ++y) {
        const auto [left, right] = job.triangle.span(y);
        if (left == right) continue;
        if (job.mesh->solid) {
          paintInDepth(job, *job.mesh->solid, left, right, y);
        } else {
          paintRun(job, left, y, right - left,
                   [&](Triangle::Value value) { return job.triangle.ramp(value, left, y); });
        }
      }
    });
  }

 private:
  /// Gives the colours that it has blended in.
  template <class RampOf>
  const Pixel* paintRun(const Job& job, int left, int y, int count, const RampOf& rampOf) {
    const bool needsStencil = isSelective(job.mesh->style);
    if (needsStencil) _stencil.resize(_width * kBandRows + kLanes);
    const Pixel* colors = shade(job, count, rampOf);
    blendRow(job.mesh->style, colors, count, _target.row(y) + left,
             needsStencil ? &_stencil[(y - _top) * _width + left] : nullptr);
    return colors;
  }

  void paintInDepth(const Job& job, const Solid& solid, int left, int right, int y) {
    if (std::exchange(_depthBuffer, solid.depthBuffer) != solid.depthBuffer) _depths.assign(_width * kBandRows, 2);
    const Perspective& perspective = *job.perspective;
    float* depths = &_depths[(y - _top) * _width];
    const auto shows = [&](int x) { return !solid.testsDepth || perspective.depthAt(x, y) <= depths[x]; };
    while (left < right) {
      if (!shows(left)) {
        ++left;
        continue;
      }
      const int most = std::min(right - left, perspective.evenLength(left, y));
      int count = 1;
      while (count < most && shows(left + count)) ++count;
      const Pixel* colors =
          paintRun(job, left, y, count, [&](Triangle::Value value) { return perspective.ramp(value, left, y, count); });
      for (int x = 0; x < count && solid.writesDepth; ++x) {
        if (colors[x] >> 24 >= job.mesh->style.leastAlpha) depths[left + x] = perspective.depthAt(left + x, y);
      }
      left += count;
    }
  }

  /// The colours of a triangle's pixels, before they are blended.
  template <class RampOf>
  const Pixel* shade(const Job& job, int count, const RampOf& rampOf) {
    const Style& style = job.mesh->style;
    const std::optional<Pixel> flat = job.triangle.flatColor();
    Pixel* colors = _colors.data();
    if (!flat) {
      fillGradient({rampOf(Triangle::Red), rampOf(Triangle::Green), rampOf(Triangle::Blue), rampOf(Triangle::Alpha)},
                   count);
    }
    if (job.texture == nullptr) {
      if (flat) fillWith(colors, count, *flat);
      if (style.fadesEdges) fadeEdges(rampOf(Triangle::U), job.triangle.slope(Triangle::U), count);
      return colors;
    }
    const Pixel* texels = _sampler.sample(*job.texture, style, rampOf(Triangle::U), rampOf(Triangle::V), count);
    const bool isGray = style.isGray;
    if (flat == kWhite && !isGray) return texels;
    for (int x = 0; x < count; x += kLanes) {
      store(colors + x,
            multiply(isGray ? toGray(load(texels + x)) : load(texels + x), flat ? repeated(*flat) : load(colors + x)));
    }
    return colors;
  }

  void fillGradient(const std::array<Ramp, 4>& channels, int count) {
    Pixel* colors = _colors.data();
    fillWith(colors, count, 0);
    for (int channel = 0; channel < 4; ++channel) {
      const Ramp ramp{channels[channel].start + (1 << (Ramp::kFractionBits - 1)), channels[channel].step};
      if (std::in_range<std::uint32_t>(ramp.start) && std::in_range<std::uint32_t>(ramp.at(count - 1))) {
        Positions positions(ramp);
        for (int x = 0; x < count; x += kLanes)
          store(colors + x, load(colors + x) | positions.next() >> Ramp::kFractionBits << 8 * channel);
        continue;
      }
      for (int x = 0; x < count; ++x)
        colors[x] |= static_cast<Pixel>(std::clamp<std::int64_t>(ramp.at(x) >> Ramp::kFractionBits, 0, 255))
                     << 8 * channel;
    }
  }

  void fadeEdges(Ramp distance, std::int64_t fadeWidth, int count) {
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
  /// Which buffer `_depths` is, once the band has needed one.
  std::optional<std::uint32_t> _depthBuffer;
  std::vector<float> _depths;
  int _top = 0;
};

}  // namespace

void rasterize(std::span<const Mesh> meshes, std::span<const Bitmap* const> textures, Bitmap& target) {
  const std::optional<Pixel> background =
      meshes.empty() || textures.front() != nullptr ? std::nullopt : backgroundOf(meshes.front(), target.size);
  const std::size_t skipped = background ? 1 : 0;
  const Jobs jobs(meshes.subspan(skipped), textures.subspan(skipped), target.size);
  const std::size_t bands = (target.size.height + kBandRows - 1) / kBandRows;
  shareAmongCores(bands, [&](const auto& next) {
    BandPainter painter(target);
    for (std::size_t band = next(); band < bands; band = next())
      painter.paint(jobs, static_cast<int>(band) * kBandRows, background.value_or(0));
  });
}

}  // namespace jsb::draw
