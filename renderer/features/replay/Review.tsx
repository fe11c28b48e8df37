import type { VNode } from 'preact';
import { Details } from './Details';
import type { FaceProps } from './ReviewPage';
import { Summary } from './Summary';

export function Review(props: FaceProps): VNode {
  return props.controller.showsDetails.value ? <Details {...props} /> : <Summary {...props} />;
}
