// vite/translations.ts makes this module from the folders of translations/.
declare module "virtual:languages" {
  type Language = import("./message").Language;

  /** English comes first. */
  export const languages: [Language, ...Language[]];
}

// It makes one of these from each folder below translations/en/browser/.
declare module "virtual:phrases/*" {
  const phrases: import("./message").MessagesByLanguage;
  export default phrases;
}
