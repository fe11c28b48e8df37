export { Board, type BoardOpening } from './board';
export { keeperFor } from './open';
export { viewsOf } from './views';
