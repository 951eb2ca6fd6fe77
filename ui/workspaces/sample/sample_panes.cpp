#include "ui/workspaces/sample/sample_panes.h"

#include "ui/panels/class_styles.h"
#include "ui/workspaces/sample/outline_layers.h"

namespace segscope {
namespace {

using Kind = SampleView::Kind;
constexpr QRgb white = 0xffffffff;

}  // namespace

SamplePanes::SamplePanes(WorkspaceContext& context)
    : PaneGrid(context.viewport), document_(context.document), main_(new Canvas(context.viewport, this)),
      secondary_(new Canvas(context.viewport, this))
{
    main_->setObjectName("posterior");
    secondary_->setObjectName("companion");
    for (Canvas* canvas : {main_, secondary_}) {
        connect(canvas, &Canvas::pixelClicked, this, &SamplePanes::pixelClicked);
        connect(&context.brush, &Brush::changed, canvas,
                [canvas, &context] { canvas->setTool(context.brush.getTool()); });
        canvas->setTool(context.brush.getTool());
    }
    showPanes({main_});
}

void SamplePanes::showFrame(const SampleFrame* frame, const std::optional<SelectedSample>& selection, bool isStale)
{
    if (frame == nullptr) {
        showContent(*main_, {tr("Image")}, false);
        return showPanes({main_});
    }
    const SampleView& view = frame->view;
    PaneContent content = view.kind == Kind::Sample     ? makeSampleContent(*frame, selection)
                          : view.kind == Kind::Outlines ? makeOutlinesContent(*frame)
                                                        : makeViewContent(*frame, frame->posterior);
    if (view.kind != Kind::Sample && view.kind != Kind::LevelSet && content.detail.isEmpty())
        content.detail = frame->isWarmingUp() ? tr("warming up") : tr("over %1 samples").arg(frame->sampleCount);
    if (view.pixel)
        content.layers.push_back(makeMarkerLayer(*view.pixel));
    showContent(*main_, std::move(content), isStale);

    if (frame->run->sampler->computeMeanField) {
        PaneContent meanField = makeViewContent(*frame, frame->meanField);
        meanField.title = tr("Mean field");
        meanField.detail = tr("approximation of the same CRF");
        showContent(*secondary_, std::move(meanField), isStale);
        showPanes({main_, secondary_});
    } else if (sideBySide_ && view.kind != Kind::Sample) {
        showContent(*secondary_, makeSampleContent(*frame, selection), isStale);
        showPanes({secondary_, main_});
    } else {
        showPanes({main_});
    }
}

void SamplePanes::showContent(Canvas& canvas, PaneContent content, bool isStale) const
{
    content.layers.push_back(makeStrokeLayer(document_.getProject()));
    canvas.setTitle(content.title, content.detail);
    canvas.setLayers(std::move(content.layers), std::move(content.legend));
    canvas.setBadge(isStale ? tr("Updating") : QString());
}

SamplePanes::PaneContent SamplePanes::makeLabelsContent(const SampleFrame& frame,
                                                        std::shared_ptr<const LabelMap> labels) const
{
    const RunMetadata& run = *frame.run;
    std::vector<Label> present;
    for (size_t label = 0; label < run.space.ids.size() && !run.plan.labelsSwitch; ++label)
        if (frame.current.areaFractions[label] > 0.001)
            present.push_back(run.space.ids[label]);
    LabelStyle style = getSampleStyle(run, document_.getProject());
    style.outline = white;
    return {.layers = {makeLabelLayer(std::move(labels), style)},
            .legend = makeClassLegend(document_.getProject(), present)};
}

SamplePanes::PaneContent SamplePanes::makeSampleContent(const SampleFrame& frame,
                                                        const std::optional<SelectedSample>& selection) const
{
    if (frame.proposal && !selection)
        return makeProposalContent(frame);
    PaneContent content = makeLabelsContent(
        frame, selection ? std::make_shared<const LabelMap>(frame.run->space.convertToIds(*selection->sample.labels))
                         : frame.currentLabels);
    content.title = tr("Sample");
    content.detail = selection             ? selection->detail
                     : frame.isWarmingUp() ? tr("chain %1, warming up").arg(frame.view.chain + 1)
                                           : describeDraw(*frame.run, frame.current);
    return content;
}

SamplePanes::PaneContent SamplePanes::makeProposalContent(const SampleFrame& frame) const
{
    const int label = frame.current.labelMapping[frame.proposal->label];
    return {tr("One proposal"),
            tr("for the level set of %1").arg(getSampledLabelName(*frame.run, document_.getProject(), label)),
            makeProposalLayers(frame.proposal, frame.run->space.imageSize),
            {{{raisedColor, tr("φ raised")}, {loweredColor, tr("φ lowered")}, {proposedColor, tr("relabelled")}}}};
}

SamplePanes::PaneContent SamplePanes::makeOutlinesContent(const SampleFrame& frame) const
{
    constexpr size_t maxOutlineCount = 32;
    std::vector displayedSamples = selectEvenlySpaced(frame.retainedSamples, maxOutlineCount);
    // Interleave the chains, so that none occludes the others.
    std::ranges::stable_sort(displayedSamples, {}, &RetainedSample::draw);
    std::vector<OutlinedSample> outlines;
    for (const RetainedSample& sample : displayedSamples)
        outlines.push_back({sample.labels, getChainColor(frame.run->plan.isIndependent ? 0 : sample.chain)});
    PaneContent content{tr("Outlines"),
                        tr("of %1 samples").arg(displayedSamples.size()),
                        {makeVeilLayer(0.6), makeOutlinesLayer(std::move(outlines), 0.45),
                         makeOutlinesLayer({{frame.current.labels, white}}, 0.9)}};
    for (int chain = 0; chain < frame.run->plan.chainCount && !frame.run->plan.isIndependent; ++chain)
        content.legend.entries.push_back({getChainColor(chain), tr("chain %1").arg(chain + 1)});
    content.legend.entries.push_back({white, tr("latest")});
    return content;
}

SamplePanes::PaneContent SamplePanes::makeViewContent(const SampleFrame& frame, const ViewData& data) const
{
    if (data.labels) {
        PaneContent content = makeLabelsContent(frame, data.labels);
        content.title = tr("Consensus");
        return content;
    }
    const QString name = getSampledLabelName(*frame.run, document_.getProject(), *frame.view.label);
    const auto makeHeatContent = [&](const QString& title, const QString& caption, const HeatStyle& style) {
        return PaneContent{title, {}, {makeHeatLayer(data.values, style)}, {.scale = style.scale, .caption = caption}};
    };
    const auto makeGlowStyle = [](double highest) {
        return HeatStyle{ColorScale({0, highest}, ColorScale::Colors::Inferno), 0, true};
    };
    switch (frame.view.kind) {
    case Kind::Boundaries:
        return makeHeatContent(tr("Probability of a boundary"), tr("Probability"), makeGlowStyle(1));
    case Kind::Entropy:
        return makeHeatContent(tr("Entropy"), tr("Bits"), makeGlowStyle(frame.run->plan.labelCount == 2 ? 1 : 2));
    case Kind::Contours:
        return {tr("Contours of %1").arg(name),
                {},
                {makeVeilLayer(0.25),
                 makeContourLayer(data.values, {{0.05F, loweredColor}, {0.5F, white}, {0.95F, raisedColor}})},
                {{{loweredColor, tr("5%")}, {white, tr("50%")}, {raisedColor, tr("95%")}}}};
    case Kind::SameRegion:
        if (!data.values)
            return {tr("Same region"), tr("click a pixel to select the reference")};
        return makeHeatContent(tr("Same region as the marked pixel"), tr("Probability"), {});
    case Kind::LevelSet:
        return {tr("Level set φ of %1").arg(name),
                tr("chain %1").arg(frame.view.chain + 1),
                {makeVeilLayer(0.6), makeSignedLayer(data.values, 6), makeContourLayer(data.values, {{0, white}})},
                {{{loweredColor, tr("−6: outside")}, {white, tr("0")}, {raisedColor, tr("+6: inside")}}}};
    default:
        return makeHeatContent(tr("Probability of %1").arg(name), tr("Probability"), {});
    }
}

QString getSampledLabelName(const RunMetadata& run, const Project& project, int label)
{
    const Label id = run.space.ids[label];
    if (run.plan.labelsSwitch)
        return SamplePanes::tr("region %1").arg(id);
    const QString name = getClassName(project, id);
    return name == QString::number(id) ? SamplePanes::tr("label %1").arg(id) : name;
}

LabelStyle getSampleStyle(const RunMetadata& run, const Project& project)
{
    return {.colors = run.plan.labelsSwitch ? LabelColors() : getClassColors(project)};
}

QString describeDraw(const RunMetadata& run, const RetainedSample& sample)
{
    return run.plan.isIndependent
               ? SamplePanes::tr("draw %1").arg((sample.draw - 1) * run.plan.chainCount + sample.chain + 1)
               : SamplePanes::tr("chain %1, draw %2").arg(sample.chain + 1).arg(sample.draw);
}

QRgb getChainColor(int chain)
{
    constexpr std::array colors{0xff56b4e9, 0xffe69f00, 0xff2fc79b, 0xffe58fc0,
                                0xffd9cd36, 0xffa58bff, 0xffff7043, 0xff9aa5b1};
    return colors[chain % colors.size()];
}

}  // namespace segscope
