import { defineConfig } from 'vite';
import { labPage } from '../play/plugin.js';
import { inProject, lab, readWork } from './project.js';

const { title, expectations } = lab;
const page = inProject(lab.page);

export default defineConfig({
  plugins: [labPage({ title, page, expectations, read: readWork, watch: inProject('src') })],
});
