"""Copies a macro workbook, and gives the copy a named range and a second sheet with a number."""
import sys
import zipfile

ADDED_BEFORE = {
    "</sheets>": '<sheet name="Rules" sheetId="2" r:id="rules"/>',
    "</workbook>": '<definedNames><definedName name="Field">Sheet1!$D$9:$G$10</definedName>'
    '<definedName name="Lost">#REF!</definedName></definedNames>',
    "</Relationships>": '<Relationship Id="rules" Type="x/worksheet" Target="rules.xml"/>',
}
RULES = '<worksheet><sheetData><row r="1"><c r="B1"><v>3</v></c></row></sheetData></worksheet>'

with zipfile.ZipFile(sys.argv[1]) as old, zipfile.ZipFile(sys.argv[2], "w") as new:
    for name in old.namelist():
        part = old.read(name)
        for tag, added in ADDED_BEFORE.items() if "workbook.xml" in name else ():
            part = part.replace(tag.encode(), (added + tag).encode())
        new.writestr(name, part)
    new.writestr("xl/rules.xml", RULES)
