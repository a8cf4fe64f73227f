// vite/translations.ts makes this module from the folders of translations/.
declare module "virtual:languages" {
  type Language = import("./message").Language;

  /** English comes first. */
  export const languages: [Language, ...Language[]];
}
