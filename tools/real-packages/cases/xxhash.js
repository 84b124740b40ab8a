import { xxh32 } from '@node-rs/xxhash';

export default () => String(xxh32('text'));
