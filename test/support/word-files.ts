/** Word lists, as the programs that people use would save them. */
import escapeHtml from 'escape-html';
import { strToU8, zipSync } from 'fflate';

type Rows = readonly (readonly (string | number)[])[];

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A different word for each number. */
export function wordAt(index: number, letters = 'abcdefghij', length = 6): string {
  return `${index}`.padStart(length, '0').replace(/\d/g, (digit) => letters[Number(digit)] as string);
}

export function rowsXml(rows: Rows): string {
  const cell = (value: string | number, name: string): string =>
    typeof value === 'number'
      ? `<c r="${name}"><v>${value}</v></c>`
      : value && `<c r="${name}" t="inlineStr"><is><t>${escapeHtml(value)}</t></is></c>`;
  const cells = (row: Rows[number], number: number): string =>
    row.map((value, index) => cell(value, String.fromCharCode(65 + index) + number)).join('');
  return rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1)}</row>`).join('');
}

/** An .xlsx file. A sheet is given as its rows, or as their XML. */
export function workbook(sheets: Readonly<Record<string, Rows | string>>): Buffer {
  const names = Object.keys(sheets);
  const listed = names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="rId${index}"/>`);
  const related = names.map(
    (_, index) =>
      `<Relationship Id="rId${index}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${index}.xml"/>`,
  );
  const files = [
    ['xl/workbook.xml', `<workbook xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${related.join('')}</Relationships>`],
    ...Object.values(sheets).map((rows, index) => [
      `xl/worksheets/sheet${index}.xml`,
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows)}</sheetData></worksheet>`,
    ]),
  ];
  return Buffer.from(zipSync(Object.fromEntries(files.map(([name, xml = '']) => [name, strToU8(xml)])), { level: 1 }));
}
