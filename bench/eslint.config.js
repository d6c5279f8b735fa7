export { default } from '../react/eslint.config.js';
