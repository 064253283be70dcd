'use strict';
// The public members of the scene's and the assets' classes that only some of Creator 3.6 to 3.8 bind.

/** As js/device/phone-members.js reads it. */
module.exports = {
  jsb: { 3.7: 'LODGroup LODData ReflectionProbe', 3.8: 'PointLight RangedDirectionalLight' },
  'jsb.Node.prototype': { 3.7: 'mobility', 3.8: 'flagChangedVersion' },
  'jsb.Camera.prototype': {
    '3.6 3.7': 'getAspect',
    '3.6.1': 'cameraType trackingType',
    3.7: 'syncCameraEditor calculateObliqueMat cameraUsage',
    3.8: 'getClipSpaceMinz',
  },
  'jsb.Pass.prototype': { '3.6 3.8': 'getBatchedBuffer', 3.8: 'setPriority setRootBufferDirty phaseID' },
  'jsb.Model.prototype': {
    '3.6 3.6.2': 'instancedAttributes isInstancingEnabled',
    3.7: 'showTetrahedron useLightProbe bakeToReflectionProbe reflectionProbeType tetrahedronIndex',
    '3.7.2': 'receiveDirLight reflectionProbeId',
    3.8: 'reflectionProbeBlendWeight reflectionProbeBlendId',
    '3.8.1': 'invalidateLocalData',
  },
  'jsb.SubModel.prototype': {
    '3.6 3.8': 'planarShader planarInstanceShader initPlanarShadowShader initPlanarShadowInstanceShader',
  },
  'jsb.MeshUtils': { '3.8.1': 'inflateMesh decodeMesh' },
  'jsb.ImageAsset.prototype': { 3.8: 'extractMipmap0 extractMipmaps' },
  'jsb.RenderScene.prototype': { 3.7: 'isCulledByLod' },
  'jsb.RenderWindow.prototype': {
    '3.8.4': 'setRenderWindowResizeHandled isRenderWindowResized renderWindowId colorName depthStencilName',
  },
  'jsb.Light.prototype': { 3.7: 'visibility' },
  'jsb.DirectionalLight.prototype': { 3.7: 'csmLayersTransition csmTransitionRange' },
  'jsb.SpotLight.prototype': { '3.8.3': 'angleAttenuationStrength' },
  'jsb.SceneGlobals.prototype': { 3.7: 'bakedWithStationaryMainLight', '3.7.2': 'bakedWithHighpLightmap' },
};
