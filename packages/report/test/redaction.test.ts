import { maskIdentifiers } from "@lectkit/report";
import { expect, test } from "vitest";

test.each([
  "867-5309",
  "867 5309",
  "867–5309",
  "48213377",
  "560034",
  "(555) - 010.2345",
  "+91 98765 43210",
  "९८७६५४३२१०",
  "4111 1111 1111 1111",
  "866871160725794816123",
  "12/31/1990",
])("the number %s is masked completely", (number) => {
  expect(maskIdentifiers(`call ${number} now`)).toBe("call [number] now");
});

test.each(["d.o'neil+x@example.org", "सीता@उदाहरण.भारत", "sam＠example.org", "sam [at] example.org"])(
  "the e-mail address %s is masked completely",
  (address) => expect(maskIdentifiers(`ask '${address}' now`)).toBe("ask '[address]' now"),
);

test("years, times, prices and counts are not masked", () => {
  const text = "In 2019, at 10.30, 3 of us paid $1,250,000 for 24/7 care, aged 18-25";
  expect(maskIdentifiers(text)).toBe(text);
});
