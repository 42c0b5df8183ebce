import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

/** What each folder of src/ may import. Data flows one way: formats, model, render, picking, navigation, ui. */
const MAY_IMPORT = {
  geometry: [],
  model: ['geometry'],
  formats: ['model', 'geometry'],
  render: ['model', 'geometry'],
  picking: ['render', 'model', 'geometry'],
  navigation: ['picking', 'geometry'],
  sheet: ['navigation', 'picking', 'render', 'model', 'geometry'],
  review: ['model', 'geometry'],
  inspector: ['review', 'sheet', 'navigation', 'picking', 'render', 'formats', 'model', 'geometry'],
  ui: ['inspector'],
  embed: ['ui', 'inspector', 'picking', 'render', 'formats', 'model', 'geometry'],
  cli: ['formats', 'review', 'model', 'geometry'],
};
const PLAIN_DATA = ['geometry', 'model', 'review'];

/** The depth says how many steps up leave the folder, so that `review/sheet/` is not taken for `sheet/`. */
function importRule(folder, depth) {
  const allowed = MAY_IMPORT[folder];
  const forbidden = Object.keys(MAY_IMPORT).filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [
    {
      regex: `^(\\.\\./){${depth}}(${forbidden.join('|')})(/|$)`,
      message: `${folder}/ may import ${allowed.join(', ') || 'nothing of ours'}.`,
    },
    ...(PLAIN_DATA.includes(folder)
      ? [{ regex: '^(@babylonjs/|lit)', message: `${folder}/ knows no renderer and no page.` }]
      : []),
    ...(folder === 'cli' ? [] : [{ regex: '^node:', message: 'Only cli/ runs in Node alone.' }]),
  ];
  const onDemand = patterns.map(({ regex, message }) => ({
    selector: `ImportExpression[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
    message,
  }));
  return {
    files: [`src/${folder}${'/*'.repeat(depth)}.ts`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...onDemand],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  // The STEP writer adds a record by a tagged template.
  {
    files: ['tests/**', 'tools/**'],
    rules: { '@typescript-eslint/no-unused-expressions': ['error', { allowTaggedTemplates: true }] },
  },
  Object.keys(MAY_IMPORT).flatMap((folder) => [1, 2, 3, 4, 5].map((depth) => importRule(folder, depth))),
);
