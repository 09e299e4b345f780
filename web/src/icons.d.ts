declare module "game-icon:*" {
  const path: string;
  export default path;
}
