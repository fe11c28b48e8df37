export { Board } from './board';
export { viewsOf } from './views';
