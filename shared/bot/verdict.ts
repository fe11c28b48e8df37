// For scripts that were written against a release.
export { accuracy, GRADES, isAtLeast } from '../coach/verdict';
