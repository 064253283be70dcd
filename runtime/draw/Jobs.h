#pragma once

#include <deque>

#include "runtime/draw/Perspective.h"

namespace jsb::draw {

struct Job {
  Triangle triangle;
  const Mesh* mesh;
  const Bitmap* texture;
  /// For a part of a solid.
  const Perspective* perspective = nullptr;
};

/// The triangles of some meshes that lie within a picture, in order.
class Jobs {
 public:
  Jobs(std::span<const Mesh> meshes, std::span<const Bitmap* const> textures, ImageSize size);

  const Job& operator[](std::size_t index) const { return _jobs[index]; }

  /// Each is the first of two triangles that reach across the picture, and hide all that came before wherever their
  /// colours are opaque. A camera's clearing is one, and most backgrounds are. The last comes first.
  const std::deque<std::size_t>& backdrops() const { return _backdrops; }

  template <class Visit>
  void forThoseBetween(int top, int bottom, std::size_t first, const Visit& visit) const {
    for (std::size_t index = first; index < _rows.size(); ++index) {
      if (_rows[index].first < bottom && _rows[index].second > top) visit(_jobs[index]);
    }
  }

 private:
  void addMesh(const Mesh& mesh, const Bitmap* texture, Box clip);
  void findBackdrops(int width);

  std::vector<Job> _jobs;
  /// Each job's top and bottom again, since every band looks through them all.
  std::vector<std::pair<int, int>> _rows;
  std::deque<std::size_t> _backdrops;
  std::deque<Perspective> _perspectives;
  Clipper _clipper;
};

}  // namespace jsb::draw
