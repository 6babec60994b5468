/** Values have their escapes removed. `*` means any value, and `-` not applicable. */
export interface Cpe {
  /** `a` for an application, `o` for an operating system, `h` for hardware. */
  readonly part: string;
  readonly vendor: string;
  readonly product: string;
  readonly version: string;
  readonly update: string;
  readonly edition: string;
  readonly language: string;
  readonly softwareEdition: string;
  readonly targetSoftware: string;
  readonly targetHardware: string;
  readonly other: string;
}

function formattedFields(text: string): string[] {
  if (!text.includes('\\')) return text.split(':');
  if (!/\\(?:[:\\]|$)/.test(text)) return text.replaceAll('\\', '').split(':');
  const fields: string[] = [];
  let field = '';
  for (let at = 0; at < text.length; at++) {
    if (text[at] === ':') {
      fields.push(field);
      field = '';
    } else {
      field += text.charAt(text[at] === '\\' ? ++at : at);
    }
  }
  return [...fields, field];
}

function uriFields(text: string): string[] {
  const decode = (_: string, hex: string): string => String.fromCharCode(parseInt(hex, 16));
  return text.split(':').map((field) => field.replace(/%([\da-f]{2})/g, decode));
}

/** Reads a CPE 2.3 name or a 2.2 URI, in lower case. Fields left off the end are `*`. */
export function parseCpe(name: string): Cpe | null {
  const text = name.trim().toLowerCase();
  let fields: string[] = [];
  if (text.startsWith('cpe:2.3:')) fields = formattedFields(text.slice(8));
  else if (text.startsWith('cpe:/')) fields = uriFields(text.slice(5));

  const [part = '', vendor, product] = fields;
  if (!/^[aoh*]$/.test(part) || !vendor || !product || fields.length > 11) return null;
  return {
    part,
    vendor,
    product,
    version: fields[3] || '*',
    update: fields[4] || '*',
    edition: fields[5] || '*',
    language: fields[6] || '*',
    softwareEdition: fields[7] || '*',
    targetSoftware: fields[8] || '*',
    targetHardware: fields[9] || '*',
    other: fields[10] || '*',
  };
}
