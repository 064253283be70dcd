#include "runtime/draw/Jobs.h"

#include <algorithm>

namespace jsb::draw {
namespace {

bool mayHide(const Job& job) {
  const Style& style = job.mesh->style;
  if (style.isSelective()) return false;
  const bool isOver = style.target == Factor::OneMinusSourceAlpha &&
                      (style.source == Factor::One || style.source == Factor::SourceAlpha);
  return style.replaces() || (isOver && job.triangle.flatColor() >= kOpaque);
}

}  // namespace

Jobs::Jobs(std::span<const Mesh> meshes, std::span<const Bitmap* const> textures, ImageSize size) {
  const auto across = [&](int x) { return std::clamp(x, 0, static_cast<int>(size.width)); };
  const auto down = [&](int y) { return std::clamp(y, 0, static_cast<int>(size.height)); };
  for (std::size_t index = 0; index < meshes.size(); ++index) {
    const Box& box = meshes[index].viewport;
    const Box clip{across(box.left), down(box.top), across(box.right), down(box.bottom)};
    if (clip.left < clip.right) addMesh(meshes[index], textures[index], clip);
  }
  findBackdrops(static_cast<int>(size.width));
}

void Jobs::addMesh(const Mesh& mesh, const Bitmap* texture, Box clip) {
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

void Jobs::findBackdrops(int width) {
  for (std::size_t index = 1; index < _jobs.size(); ++index) {
    const Job& first = _jobs[index - 1];
    const Job& second = _jobs[index];
    // What these leave in the stencil and the depths outlasts any colour.
    if (first.mesh->style.stencil.marks() || first.mesh->solid) return;
    if (first.mesh != second.mesh || !mayHide(first) || !mayHide(second)) continue;
    const int y = first.triangle.top();
    if (y != second.triangle.top()) continue;
    const auto [left, right] = std::minmax({first.triangle.span(y), second.triangle.span(y)});
    if (left.first == 0 && right.second == width) _backdrops.push_front(index - 1);
  }
}

}  // namespace jsb::draw
