// The form of CSV that this player's spreadsheet opens rightly.
import type { Query } from "../api/rest";
import { language } from "./language";

export function spreadsheetQuery(): Query {
  // Where decimals are written with a comma, Excel parts cells with semicolons.
  const separator = (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
  return { language: language.value.tag, separator };
}
