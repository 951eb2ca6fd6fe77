#include "core/base/parameter_table.h"
#include "tests/support/checks.h"

#include <QTest>

#include <cmath>

using namespace segscope;

namespace {

enum class Shape { Round, Square };

struct Options {
    float width = 0.7F;
    int count = 3;
    bool filled = false;
    Shape shape = Shape::Round;
};

ParameterTable<Options> makeTable()
{
    return ParameterTable<Options>()
        .add(&Options::width, {.key = "width", .limits = {0, 10}})
        .add(&Options::count, {.key = "count", .limits = {1, 5}})
        .add(&Options::filled, {.key = "filled"})
        .add(&Options::shape, {.key = "shape", .choices = {{"round"}, {"square"}}});
}

}  // namespace

class ParameterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void testTakesDefaultsFromStruct()
    {
        QCOMPARE(toString(makeTable().getParameters()[0].defaultValue), "0.7");
        QCOMPARE(toString(makeTable().getParameters()[3].defaultValue), "round");
    }

    void testRoundTripsSettings()
    {
        const Settings settings{{"width", 2.5}, {"count", 5.0}, {"filled", true}, {"shape", "square"}};
        QVERIFY(makeTable().read(settings).shape == Shape::Square);
        QVERIFY(makeTable().write(makeTable().read(settings)) == settings);
    }

    void testNamesKeyOfInvalidValue()
    {
        const Settings invalid{{"width", std::nan("")}, {"count", 2.5}, {"filled", 1.0}, {"shape", "oval"}};
        for (const auto& setting : invalid)
            QVERIFY(test::captureErrorMessage([&] { makeTable().read({setting}); }).startsWith(setting.first.c_str()));
        QCOMPARE(test::captureErrorMessage([] { makeTable().getParameters()[0].parse("1,5"); }),
                 "width must be a number from 0 to 10, not \"1,5\".");
        QVERIFY(test::captureErrorMessage([] {
                    makeTable().read({{"width", "2.5"}});
                }).contains("without quotation marks"));
    }

    void testDoesNotExpandTextArguments() { QCOMPARE(Text::tr("%1 and %2, 5%").arg("%2", 7).str(), "%2 and 7, 5%"); }
};

QTEST_APPLESS_MAIN(ParameterTest)
#include "parameter_test.moc"
