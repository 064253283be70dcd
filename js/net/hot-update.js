'use strict';
// The hot-update classes with their constants, which Creator's adapter sets again but a plain script needs from us.

const { Manifest, AssetsManager, EventAssetsManager } = require('native:hot-update');

/** @param {string} names In order, from 0. */
const numbered = (names) => Object.fromEntries(names.split(/\s+/).map((name, index) => [name, index]));

Object.assign(Manifest, { DownloadState: numbered('UNSTARTED DOWNLOADING SUCCESSED UNMARKED') });

Object.assign(AssetsManager, {
  State: numbered(`UNINITED UNCHECKED PREDOWNLOAD_VERSION DOWNLOADING_VERSION VERSION_LOADED PREDOWNLOAD_MANIFEST
    DOWNLOADING_MANIFEST MANIFEST_LOADED NEED_UPDATE READY_TO_UPDATE UPDATING UNZIPPING UP_TO_DATE FAIL_TO_UPDATE`),
});

Object.assign(
  EventAssetsManager,
  numbered(`ERROR_NO_LOCAL_MANIFEST ERROR_DOWNLOAD_MANIFEST ERROR_PARSE_MANIFEST NEW_VERSION_FOUND ALREADY_UP_TO_DATE
    UPDATE_PROGRESSION ASSET_UPDATED ERROR_UPDATING UPDATE_FINISHED UPDATE_FAILED ERROR_DECOMPRESS`),
);

module.exports = { Manifest, AssetsManager, EventAssetsManager };
