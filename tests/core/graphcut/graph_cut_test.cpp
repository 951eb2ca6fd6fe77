#include "core/base/parallel.h"
#include "core/graphcut/graph_cut.h"
#include "tests/support/extrema.h"
#include "tests/support/rasters.h"
#include "tests/support/reference_cut.h"

#include <QTest>

using namespace segscope;
using namespace segscope::test;

namespace {

using Moves = GraphCutOptions::Moves;

struct RandomProblem {
    RandomProblem(Size size, int labelCount, Random& random)
        : costs(makeRandomRaster(size, labelCount, 0, 3, random)),
          weights(computeEdgeWeights(makeRandomRaster(size, 4, 0, 1, random), 1)),
          smoothness(static_cast<float>(random.drawUniform(0.3, 4)))
    {
    }

    GridModel getModel() const { return {costs, weights, smoothness}; }

    CostMap costs;
    EdgeMap weights;
    float smoothness;
};

/// Enumerates every labelling in which each pixel keeps its label or takes `alternative(label)`.
double findMinEnergyByEnumeration(const GridModel& model, const LabelMap& labels,
                                  const std::function<Label(Label)>& alternative)
{
    double best = computeGridEnergy(model, labels);
    for (unsigned subset = 1; subset < 1U << labels.pixelCount(); ++subset) {
        LabelMap moved = labels;
        for (size_t pixel = 0; pixel < labels.pixelCount(); ++pixel)
            moved[pixel] = (subset >> pixel & 1) != 0 ? alternative(labels[pixel]) : labels[pixel];
        best = test::minOrNan(best, computeGridEnergy(model, moved));
    }
    return best;
}

bool isClose(double first, double second)
{
    return std::abs(first - second) < 1e-5 * (1 + std::abs(second));
}

}  // namespace

class GraphCutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { setThreadLimit(1); }

    void testSolvesTwoLabelsExactly()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            const RandomProblem problem(std::array<Size, 4>{{{4, 3}, {1, 9}, {11, 1}, {2, 5}}}[round % 4], 2, random);
            const GraphCut cut = cutGraph(problem.getModel());
            QCOMPARE(cut.energies.size(), 2);
            const double best =
                findMinEnergyByEnumeration(problem.getModel(), cut.labels, [](Label label) { return 1 - label; });
            QVERIFY(isClose(computeGridEnergy(problem.getModel(), cut.labels), best) && isClose(cut.energies[1], best));
        }
    }

    void testEachMoveIsOptimal()
    {
        const std::vector<std::pair<Label, Label>> pairs = {{0, 1}, {0, 2}, {1, 2}};
        Random random(2);
        for (int round = 0; round < 30; ++round) {
            const RandomProblem problem({3, 3}, 3, random);
            for (const Moves moves : {Moves::Expansion, Moves::Swap}) {
                const GraphCut complete = cutGraph(problem.getModel(), {moves});
                // Also checks the three moves after convergence, which must not lower the energy.
                for (int move = 0; move < std::ssize(complete.energies) + 2; ++move) {
                    const LabelMap before = cutGraph(problem.getModel(), {moves}, move).labels;
                    const double best = findMinEnergyByEnumeration(problem.getModel(), before, [&](Label label) {
                        const std::pair pair(complete.order[pairs[move % 3].first],
                                             complete.order[pairs[move % 3].second]);
                        if (moves == Moves::Expansion)
                            return complete.order[move % 3];
                        return label == pair.first ? pair.second : label == pair.second ? pair.first : label;
                    });
                    QVERIFY(isClose(complete.energies[std::min<size_t>(move + 1, complete.energies.size() - 1)], best));
                }
            }
        }
    }

    void testExpansionsMatchReferenceMaxFlow()
    {
        Random random(3);
        for (const Size size : {Size{40, 31}, Size{47, 20}, Size{8, 60}, Size{65, 33}}) {
            const RandomProblem problem(size, 5, random);
            const GraphCut complete = cutGraph(problem.getModel());
            QVERIFY(complete.energies.back() < complete.energies.front());
            for (int move = 0; move + 1 < std::ssize(complete.energies); ++move) {
                LabelMap labels = cutGraph(problem.getModel(), {}, move).labels;
                runReferenceExpansion(problem.getModel(), complete.order[move % 5], labels);
                QVERIFY(isClose(complete.energies[move + 1], computeGridEnergy(problem.getModel(), labels)));
            }
        }
    }

    void testSingleLabelMakesNoMove()
    {
        Random random(4);
        QCOMPARE(cutGraph(RandomProblem({5, 5}, 1, random).getModel()).energies.size(), 1);
    }
};

QTEST_APPLESS_MAIN(GraphCutTest)
#include "graph_cut_test.moc"
