#include "bench/painting/Peers.h"

#include <GL/osmesa.h>
#include <cairo.h>
#include <jsb/Error.h>

#include <cstring>
#include <map>

namespace jsb::bench {
namespace {

using Surface = std::shared_ptr<cairo_surface_t>;

Surface makeSurface(ImageSize size) {
  return {cairo_image_surface_create(CAIRO_FORMAT_ARGB32, static_cast<int>(size.width), static_cast<int>(size.height)),
          cairo_surface_destroy};
}

/// Cairo wants premultiplied colours. It never looks at which channel is which.
Surface copyForCairo(const Bitmap& bitmap) {
  Surface surface = makeSurface(bitmap.size);
  auto* target = reinterpret_cast<Pixel*>(cairo_image_surface_get_data(surface.get()));
  for (const Pixel pixel : bitmap.pixels) {
    const auto channel = [pixel](int shift) { return (pixel >> shift & 0xFF) * (pixel >> 24) / 255; };
    *target++ = pixelOf(channel(0), channel(8), channel(16), pixel >> 24);
  }
  cairo_surface_mark_dirty(surface.get());
  return surface;
}

/// From the unit square to the parallelogram that has these three corners.
cairo_matrix_t spanning(const std::array<const draw::Vertex*, 3>& corners, float draw::Vertex::*x,
                        float draw::Vertex::*y, ImageSize scale) {
  const double width = scale.width;
  const double height = scale.height;
  const auto& [origin, along, up] = corners;
  return {(along->*x - origin->*x) * width,
          (along->*y - origin->*y) * height,
          (up->*x - origin->*x) * width,
          (up->*y - origin->*y) * height,
          origin->*x * width,
          origin->*y * height};
}

void fillQuad(cairo_t* cairo, const std::array<const draw::Vertex*, 3>& corners, cairo_surface_t* texture,
              ImageSize size) {
  const cairo_matrix_t toScreen = spanning(corners, &draw::Vertex::x, &draw::Vertex::y, {1, 1});
  const cairo_matrix_t toTexels = spanning(corners, &draw::Vertex::u, &draw::Vertex::v, size);
  const auto isFlat = [](cairo_matrix_t matrix) { return cairo_matrix_invert(&matrix) != CAIRO_STATUS_SUCCESS; };
  if (isFlat(toScreen) || isFlat(toTexels)) return;
  cairo_set_matrix(cairo, &toScreen);
  if (texture != nullptr) {
    cairo_set_source_surface(cairo, texture, 0, 0);
    cairo_pattern_set_matrix(cairo_get_source(cairo), &toTexels);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_PAD);
  } else {
    cairo_set_source_rgba(cairo, corners[0]->blue / 255, corners[0]->green / 255, corners[0]->red / 255,
                          corners[0]->alpha / 255);
  }
  cairo_rectangle(cairo, 0, 0, 1, 1);
  cairo_fill(cairo);
}

GLenum toGlFactor(draw::Factor factor) {
  const auto number = static_cast<GLenum>(factor);
  return factor <= draw::Factor::One ? number : GL_SRC_COLOR + number - 2;
}

void drawWithGl(const draw::Mesh& mesh) {
  const draw::Stencil& stencil = mesh.style.stencil;
  glStencilMask(stencil.clearedBits | stencil.flippedBits);
  glStencilFunc(stencil.marks() ? GL_NEVER : GL_EQUAL,
                static_cast<GLint>(stencil.marks() ? stencil.flippedBits : stencil.wantedBits), stencil.testedBits);
  (stencil.marks() || stencil.testedBits != 0 ? glEnable : glDisable)(GL_STENCIL_TEST);
  glBlendFunc(toGlFactor(mesh.style.source), toGlFactor(mesh.style.target));
  glBegin(GL_TRIANGLES);
  for (const std::uint32_t index : mesh.indices) {
    const draw::Vertex& vertex = mesh.vertices.at(index);
    glColor4f(vertex.red / 255, vertex.green / 255, vertex.blue / 255, vertex.alpha / 255);
    glTexCoord2f(vertex.u, vertex.v);
    glVertex2f(vertex.x, vertex.y);
  }
  glEnd();
}

}  // namespace

Repaint paintWithCairo(const Scene& scene) {
  std::map<const Bitmap*, Surface> copies{{nullptr, nullptr}};
  for (const Bitmap* texture : scene.textures) {
    if (!copies.contains(texture)) copies[texture] = copyForCairo(*texture);
  }
  return [&scene, copies, target = makeSurface(scene.list.size)] {
    const std::shared_ptr<cairo_t> cairo(cairo_create(target.get()), cairo_destroy);
    cairo_set_antialias(cairo.get(), CAIRO_ANTIALIAS_NONE);
    for (std::size_t index = 0; index < scene.textures.size(); ++index) {
      const draw::Mesh& mesh = scene.list.meshes[index];
      const Bitmap* texture = scene.textures[index];
      for (std::size_t at = 0; at + 6 <= mesh.indices.size() && !mesh.style.stencil.marks(); at += 6) {
        const auto corner = [&](std::size_t offset) { return &mesh.vertices.at(mesh.indices[at + offset]); };
        fillQuad(cairo.get(), {corner(0), corner(1), corner(2)}, copies.at(texture).get(),
                 texture != nullptr ? texture->size : ImageSize{1, 1});
      }
    }
    cairo_surface_flush(target.get());
    return reinterpret_cast<const Pixel*>(cairo_image_surface_get_data(target.get()));
  };
}

Repaint paintWithMesa(const Scene& scene) {
  const auto target = std::make_shared<Bitmap>(scene.list.size);
  const auto width = static_cast<GLsizei>(target->size.width);
  const auto height = static_cast<GLsizei>(target->size.height);
  const std::shared_ptr<osmesa_context> context(OSMesaCreateContextExt(OSMESA_RGBA, 24, 8, 0, nullptr),
                                                OSMesaDestroyContext);
  if (OSMesaMakeCurrent(context.get(), target->pixels.data(), GL_UNSIGNED_BYTE, width, height) == 0 ||
      std::strstr(reinterpret_cast<const char*>(glGetString(GL_RENDERER)), "llvmpipe") == nullptr) {
    throw Error("llvmpipe cannot start");
  }
  glOrtho(0, width, 0, height, -1, 1);
  glEnable(GL_BLEND);
  glEnable(GL_TEXTURE_2D);
  glStencilOp(GL_REPLACE, GL_KEEP, GL_KEEP);
  std::map<const Bitmap*, GLuint> names{{nullptr, 0}};
  for (const Bitmap* texture : scene.textures) {
    if (names.contains(texture)) continue;
    glGenTextures(1, &names[texture]);
    glBindTexture(GL_TEXTURE_2D, names[texture]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
      glTexParameteri(GL_TEXTURE_2D, axis, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, static_cast<GLsizei>(texture->size.width),
                 static_cast<GLsizei>(texture->size.height), 0, GL_RGBA, GL_UNSIGNED_BYTE, texture->pixels.data());
  }
  return [&scene, target, context, names] {
    for (std::size_t index = 0; index < scene.textures.size(); ++index) {
      glBindTexture(GL_TEXTURE_2D, names.at(scene.textures[index]));
      drawWithGl(scene.list.meshes[index]);
    }
    glFinish();
    return target->pixels.data();
  };
}

}  // namespace jsb::bench
