#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace combosheet;
using namespace combosheet::test;

class AddressTest : public QObject
{
    Q_OBJECT

private slots:
    void addressesFollowTheSize()
    {
        const Rules pad;
        QCOMPARE(rangeOf(pad, &BoardLayer), "D9:I13");
        QCOMPARE(rangeOf(pad, &CountLayer), "D33:I37");
        QCOMPARE(rangeOf(Puyo.defaultRules, &MembersLayer), "D37:I49");
        QCOMPARE(rangeOf({.size = {30, 30}}, &HorizontalLayer), "D40:AG69");
        QVERIFY(addressNamed(pad, "e29") == (Address{&MergedLayer, {2, 1}}));
        for (const char *outside : {"D14", "J9", "C9", "D", "9", "", "D9x", "D99999999999"})
            QVERIFY2(!addressNamed(pad, outside), outside);
        QVERIFY(sheetCellNamed("xFd12") == (Cell{11, 16'383}));
        for (const char *noCell : {"A0", "A-1", "AAAA1", "[1", "@1", "é1"})
            QVERIFY2(!sheetCellNamed(noCell), noCell);
    }
};

COMBOSHEET_SUITE(AddressTest)
#include "address_test.moc"
