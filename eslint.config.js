'use strict';

const js = require('@eslint/js');
const globals = require('globals');

const readonly = (names) => Object.fromEntries(names.split(' ').map((name) => [name, 'readonly']));

const scriptGlobals = readonly(
  'window jsb cc sys console performance require requireModule close localStorage XMLHttpRequest WebSocket game ' +
    'setTimeout setInterval clearTimeout clearInterval requestAnimationFrame cancelAnimationFrame __restartVM',
);

module.exports = [
  { ignores: ['build/', '.deps/', 'coverage/'] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022, sourceType: 'commonjs', globals: scriptGlobals },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['tests/**', 'examples/**', 'bench/**'], languageOptions: { globals: { ...globals.node, ...globals.jest } } },
];
