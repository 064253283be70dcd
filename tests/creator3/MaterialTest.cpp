// A material takes the values that a phone's does.

#include "tests/creator3/Support.h"

using namespace jsb;
using namespace jsb::testing;

namespace {

/// `code` has the material "hero" and its first `pass`.
Outcome runWithMaterial(const std::string& code) {
  const Scratch scratch;
  return runJsb({"run", "--frames", "1", scratch.writeFolder("game", smallCreator3Game(R"(
    const [INT, FLOAT, VEC3, VEC4, SAMPLER] = [5, 13, 15, 16, 28], program = 'glow|vs|fs';
    const members = [['tint', VEC4, 1], ['steps', INT, 1], ['weights', FLOAT, 2]].map(([name, type, count]) => ({ name, type, count }));
    const shaders = [{ name: program, blocks: [{ binding: 0, members }], samplerTextures: [{ name: 'image', type: SAMPLER, binding: 1, count: 1 }] }];
    const properties = { tint: { value: [1, 2, 3, 4] }, rgb: { handleInfo: ['tint', 0, VEC3] }, alpha: { handleInfo: ['tint', 3, FLOAT] } };
    const passes = [{ program, properties }, { program, switch: 'USE_OUTLINE' }];
    Object.assign(new jsb.EffectAsset(), { name: 'glow', shaders, techniques: [{ passes }] }).onLoaded();
    const material = Object.assign(new jsb.Material(), { name: 'hero' });
    material.initialize({ effectName: 'glow' });
    const [pass] = material.getPasses();)" + code))});
}

}  // namespace

BOOST_AUTO_TEST_SUITE(materials)

BOOST_AUTO_TEST_CASE(a_value_goes_to_its_uniform_or_to_a_part_of_one) {
  const Outcome outcome = runWithMaterial(R"(
    const show = (name) => console.log(JSON.stringify(pass._getUniform(pass.getHandle(name))));
    material.setPropertyFloat32('alpha', 0.5);
    show('tint');
    material.setPropertyColor('tint', { r: 255, g: 0, b: 0, a: 255 });
    show('rgb');
    material.setPropertyNull('tint');
    show('alpha');
    material.setPropertyInt32('alfa', 1);
    console.log(material._getProperty('alfa'), material.getPasses().length);)");
  BOOST_TEST(outcome.status == 0, outcome.err);
  BOOST_TEST(
      contains(outcome.out,
               "{\"x\":1,\"y\":2,\"z\":3,\"w\":0.5,\"type\":2}\n{\"x\":1,\"y\":0,\"z\":0,\"type\":1}\n4\nnull 1\n"));
  BOOST_TEST(contains(outcome.err, "warning: the material \"hero\" of the effect \"glow\" has no property alfa"));
}

BOOST_AUTO_TEST_CASE(the_pass_of_an_instance_knows_its_parent) {
  const Outcome outcome = runWithMaterial(R"(
    const [own] = new jsb.MaterialInstance({ parent: material }).getPasses();
    console.log(own instanceof jsb.PassInstance, own.parent === pass);)");
  BOOST_TEST(contains(outcome.out, "true true\n"), outcome.err);
}

BOOST_AUTO_TEST_CASE(a_value_of_the_wrong_type_fails) {
  struct Row {
    const char* code;
    const char* property;
    const char* fault;
  };
  for (const Row& row : std::vector<Row>{
           {"material.setPropertyColor('rgb', { r: 1, g: 1, b: 1, a: 1 });", "rgb", "is a vec3, and was given a Color"},
           {"material.setPropertyVec3('tint', { x: 1, y: 1, z: 1 });", "tint", "is a vec4, and was given a Vec3"},
           {"material.setPropertyFloat32('steps', 1.5);", "steps", "is an int, and was given a fraction"},
           {"material.setPropertyFloat32Array('tint', [0.5, 1, 1, 1]);", "tint", "is a vec4, and was given a fraction"},
           {"material.setPropertyInt32('image', 1);", "image", "is a texture, and was given an integer"},
           {"material.setPropertyInt32Array('weights', [1, 0.5]);", "weights",
            "was given a list that starts with an integer"},
           {"pass.setUniform(pass.getHandle('alpha'), { x: 1, y: 1 });", "alpha", "is a float, and was given a Vec2"},
           {"material._propsInternal = [{ rgb: { x: 1, y: 1, z: 1, w: 1 } }]; material.onLoaded();", "rgb",
            "is a vec3, and was given a Vec4"},
           {"new jsb.MaterialInstance({ parent: material }).setPropertyInt32('rgb', 1);", "rgb",
            "is a vec3, and was given an integer"}}) {
    const Outcome outcome = runWithMaterial(row.code);
    BOOST_TEST(outcome.status == 1);
    BOOST_TEST(contains(outcome.err, concat("error: ", row.property,
                                            " in the material \"hero\" of the effect \"glow\" ", row.fault)),
               outcome.err);
  }
}

BOOST_AUTO_TEST_SUITE_END()
