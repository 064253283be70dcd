// Usage: bench_painting PACKAGE ROUNDS
// Boots a game, and prints as JSON the milliseconds in which each painter paints its screen, with the textures decoded.

#include <chrono>
#include <iostream>
#include <nlohmann/json.hpp>

#include "bench/painting/Peers.h"
#include "bindings/jsb_painter.h"
#include "host/Application.h"
#include "runtime/draw/Rasterizer.h"
#include "runtime/media/ImageDecoder.h"

using namespace jsb;

namespace {

constexpr int kFrames = 120;

Bitmap pixelsOf(const std::shared_ptr<const draw::Texture>& texture, Application& application) {
  const draw::ReadFile read = readerOf(application.files());
  const auto sizeOf = [&]<class Content>(const Content& content) {
    if constexpr (std::is_same_v<Content, draw::ImageFile>) {
      return inspectImage(content.name, content.bytes.empty() ? read(content.name) : content.bytes).size;
    } else {
      return content.size;
    }
  };
  const ImageSize size = std::visit(sizeOf, texture->content);
  draw::Mesh copy{{}, {0, 1, 2, 1, 3, 2}, texture, {draw::Factor::One, draw::Factor::Zero}};
  for (const float v : {0.0F, 1.0F}) {
    for (const float u : {0.0F, 1.0F})
      copy.vertices.push_back(
          {u * static_cast<float>(size.width), v * static_cast<float>(size.height), u, v, 255, 255, 255, 255});
  }
  return application.phone().painter.paint({size, {copy}}, read).bitmap;
}

/// The share of pixels whose colours are within 8 of 255 of ours.
double agreement(const Bitmap& ours, const Pixel* theirs) {
  const auto isClose = [&](const Pixel& pixel) {
    const Pixel other = theirs[&pixel - ours.pixels.data()];
    return std::ranges::all_of(std::array{0, 8, 16}, [&](int shift) {
      return std::abs(static_cast<int>((pixel >> shift & 0xFF) - (other >> shift & 0xFF))) <= 8;
    });
  };
  return static_cast<double>(std::ranges::count_if(ours.pixels, isClose)) / static_cast<double>(ours.pixels.size());
}

nlohmann::json measure(const std::string& package, int rounds) {
  se::ScriptEngine engine;
  ApplicationOptions options;
  if (const char* key = std::getenv("JSB_KEY")) options.key = key;
  Application application(engine, Game::open(package, {}, options.key), options);
  const ScopedLogSink quiet([](LogLevel, std::string_view) {});
  application.boot();
  for (int frame = 0; frame < kFrames || !application.progress().launchScene; ++frame) {
    if (frame > 100 * kFrames) throw Error(package + " shows no scene");
    application.frame();
  }

  bench::Scene scene{application.observer().collectScreen(), {}};
  std::map<std::string, Bitmap> decoded;
  for (const draw::Mesh& mesh : scene.list.meshes) {
    if (mesh.texture && !decoded.contains(mesh.texture->key))
      decoded[mesh.texture->key] = pixelsOf(mesh.texture, application);
    scene.textures.push_back(mesh.texture ? &decoded[mesh.texture->key] : nullptr);
  }
  Bitmap ours(scene.list.size);
  const bench::Repaint paint = [&] {
    return draw::rasterize(scene.list.meshes, scene.textures, ours), ours.pixels.data();
  };
  const std::map<std::string, bench::Repaint> painters{
      {"jsb", paint}, {"cairo", bench::paintWithCairo(scene)}, {"llvmpipe", bench::paintWithMesa(scene)}};

  nlohmann::json results{{"meshes", scene.list.meshes.size()}};
  paint();
  for (const auto& [name, repaint] : painters) results["agreement"][name] = agreement(ours, repaint());
  for (int round = 0; round < rounds; ++round) {
    for (const auto& [name, repaint] : painters) {
      const auto start = std::chrono::steady_clock::now();
      repaint();
      results[name].push_back(
          std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
  }
  return results;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    if (count != 3) throw Error("usage: bench_painting PACKAGE ROUNDS");
    std::cout << measure(arguments[1], std::stoi(arguments[2])) << '\n';
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
