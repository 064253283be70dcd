'use strict';

const css = require('@eslint/css').default;
const js = require('@eslint/js');
const html = require('@html-eslint/eslint-plugin');
const globals = require('globals');

const readonly = (names) => Object.fromEntries(names.split(' ').map((name) => [name, 'readonly']));

const scriptGlobals = readonly(
  'window jsb cc gfx System spine dragonBones middleware network sys console performance require requireModule close localStorage XMLHttpRequest WebSocket game ' +
    'setTimeout setInterval clearTimeout clearInterval requestAnimationFrame cancelAnimationFrame __restartVM',
);

module.exports = [
  { ignores: ['build/', '.deps/', 'coverage/'] },
  { files: ['**/*.js', '**/*.mjs', '**/*.cjs'], ...js.configs.recommended },
  { files: ['js/pages/*.css'], language: 'css/css', ...css.configs.recommended },
  { files: ['js/pages/*.css'], rules: { 'css/use-baseline': ['error', { available: 2023 }] } },
  { files: ['js/pages/*.html'], ...html.configs['flat/recommended'] },
  {
    files: ['**/*.js', '**/*.mjs', '**/*.cjs'],
    languageOptions: { ecmaVersion: 2022, sourceType: 'commonjs', globals: scriptGlobals },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    // Only js/creator may know an engine. `_ctor` is a hook of our native classes, and `_isMockFunction` is Jest's.
    files: ['js/**/*.js'],
    ignores: ['js/creator/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'Identifier[name="cc"]',
          'Literal[value="cc"]',
          'TemplateElement[value.raw="cc"]',
          'MemberExpression[property.name=/^_[a-zA-Z]/][property.name!=/^(_ctor|_isMockFunction)$/]',
          'MemberExpression[property.value=/^_[a-zA-Z]/]',
          'ObjectPattern > Property[key.name=/^_[a-zA-Z]/]',
        ].map((selector) => ({ selector, message: "Only js/creator may name `cc` or an engine's private field." })),
      ],
    },
  },
  { files: ['js/pages/*.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  {
    files: ['js/**'],
    plugins: { jsb: { rules: { 'no-import-circle': require('./tests/lint/no-import-circle.js') } } },
    rules: { 'jsb/no-import-circle': 'error' },
  },
  { files: ['tests/**', 'examples/**', 'bench/**', 'packaging/**'], languageOptions: { globals: { ...globals.node, ...globals.jest } } },
];
