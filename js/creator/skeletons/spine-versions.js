'use strict';
// Which exports a build's own Spine runtime takes. On a phone, any other crashes the game or shows nothing.

const { isCreatorFrom } = require('native:profile');

/**
 * Throws an Error whose message says what is wrong with "it".
 * @param {{version?: string, skins?: unknown, atlas: string}} data
 * @param {string} [module] The version of Spine that the build has chosen. Older builds have no choice.
 */
exports.checkVersion = function checkVersion({ version = '', skins, atlas }, module) {
  const runtime = module ?? (isCreatorFrom('2.3') ? '3.8' : isCreatorFrom('2.2') ? '3.7' : '3.6');
  /** @param {string} fault */
  const refuse = (fault) => {
    throw new Error(
      `${fault}, which this build's Spine ${runtime} refuses; export it from the latest Spine ${runtime}`,
    );
  };
  const ofVersion = `it is of Spine ${version}`;
  if (module) return void (version && !`${version}.`.startsWith(module) && refuse(ofVersion));
  if (parseInt(version) > 3 || (version === '3.8.75' && isCreatorFrom('3.0'))) refuse(ofVersion);
  // Spine 3 goes by the data's shape, and Cocos has taught its 3.8 the older ones.
  if (Array.isArray(skins) && runtime !== '3.8') refuse('it has the skins of Spine 3.8');
  if (/^\s*bounds\s*:/m.test(atlas)) refuse('its atlas is in the format of Spine 4');
};
