export { hintFor as advise, judge as reviewPlacement } from './judge';
