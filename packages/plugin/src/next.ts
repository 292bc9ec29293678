// `export default withBacktrail(nextConfig)`
export { withBacktrail } from './next/config.ts';
