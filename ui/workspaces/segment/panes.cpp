#include "ui/workspaces/segment/panes.h"

#include "ui/canvas/canvas.h"
#include "ui/panels/brush.h"
#include "ui/panels/class_styles.h"
#include "ui/widgets/strings.h"

#include <QLocale>
#include <QPainter>

namespace segscope {
namespace {

using Kind = SegmentView::Kind;

constexpr std::array<QRgb, PixelChanges::KindCount> changeColors{0xff2f9bff, 0xffff7a1a, 0xff9a9a9a};

QString formatScores(const std::vector<Score>& scores)
{
    QStringList parts;
    for (size_t index = 0; index < scores.size(); ++index)
        if (scores[index].isDefined())
            parts << toQString(getHeadlineMetrics()[index]->shortName) + ' ' +
                         QLocale().toString(scores[index].value, 'f', 3);
    return parts.join(QStringLiteral("   "));
}

std::shared_ptr<const Layer> makeDimmingLayer(Size size)
{
    return makeDrawingLayer(
        [size](QPainter& painter) { painter.fillRect(0, 0, size.width, size.height, QColor(24, 24, 28, 185)); });
}

std::shared_ptr<const Layer> makeRingLayer(QPoint pixel)
{
    return makeDrawingLayer([center = QPointF(pixel) + QPointF(0.5, 0.5)](QPainter& painter) {
        const double radius = 7 / painter.transform().m11();
        painter.setBrush(Qt::NoBrush);
        for (QPen pen : {QPen(Qt::black, 4), QPen(QColor(0x5fe0ff), 2)}) {
            pen.setCosmetic(true);
            painter.setPen(pen);
            painter.drawEllipse(center, radius, radius);
        }
    });
}

}  // namespace

QString getPinName(const Project& project, const std::shared_ptr<const LabelMap>& pin, const QString& fallback)
{
    const auto found = std::ranges::find(project.scene.results, pin, &Segmentation::labels);
    return found == project.scene.results.end() ? fallback : toQString(found->name);
}

SegmentPanes::SegmentPanes(Viewport& viewport)
    : PaneGrid(viewport), image_(new Canvas(viewport, this)), input_(new Canvas(viewport, this)),
      result_(new Canvas(viewport, this)), groundTruth_(new Canvas(viewport, this))
{
    const std::pair<Canvas*, const char*> names[] = {
        {image_, "image"}, {input_, "input"}, {result_, "result"}, {groundTruth_, "ground-truth"}};
    for (const auto& [canvas, name] : names) {
        canvas->setObjectName(name);
        canvas->hide();
        connect(canvas, &Canvas::pixelClicked, this, &SegmentPanes::pixelClicked);
        connect(canvas, &Canvas::doubleClicked, this, [this, pane = canvas] {
            enlarged_ = enlarged_ != nullptr ? nullptr : pane;
            arrangePanes();
        });
    }
    input_->setTitle(tr("Input"));
    result_->setTitle(tr("Result"));
    groundTruth_->setTitle(tr("Ground truth"));
}

void SegmentPanes::setPaneLayout(Layout layout)
{
    layout_ = layout;
    enlarged_ = nullptr;
    arrangePanes();
}

void SegmentPanes::setNarrow(bool isNarrow)
{
    isNarrow_ = isNarrow;
    arrangePanes();
}

void SegmentPanes::arrangePanes()
{
    std::vector<QWidget*> panes{image_, input_, result_, groundTruth_};
    if (enlarged_ != nullptr || layout_ == Layout::One)
        panes = {enlarged_ != nullptr ? enlarged_ : result_};
    else if (layout_ == Layout::Automatic && hasGroundTruth_ && isNarrow_)
        panes = {result_, groundTruth_};
    else if (layout_ == Layout::Two || (layout_ == Layout::Automatic && !hasGroundTruth_))
        panes = {hasInput_ ? input_ : image_, result_};
    showPanes(std::move(panes));
}

void SegmentPanes::setTool(Tool* tool)
{
    for (Canvas* canvas : {image_, input_, result_, groundTruth_})
        canvas->setTool(tool);
}

void SegmentPanes::showProject(const Project& project, const Project& before)
{
    const Scene& scene = project.scene;
    if (scene == before.scene && project.classes == before.classes)
        return;
    displayedLabels_.clear();
    const Segmentation* groundTruth = findFirstEnabledGroundTruth(scene);
    image_->setTitle(tr("Image"), toQString(scene.image.name));
    image_->setLayers({makeStrokeLayer(project)});
    if (scene.image.pixels != before.scene.image.pixels) {
        showPlaceholder({});
        groundTruth_->setLayers({});
    }
    groundTruth_->setTitle(tr("Ground truth"), groundTruth != nullptr ? toQString(groundTruth->name) : QString());
    groundTruth_->setPlaceholder(groundTruth != nullptr ? QString()
                                                        : tr("Add or enable a ground truth to see scores."));
    if (groundTruth != nullptr && !explainMissingCosts(scene).empty())
        groundTruth_->setLayers({makeLabelLayer(groundTruth->labels, {.colors = getClassColors(project)})});
    hasInput_ = scene.input.kind != SceneInput::Kind::None;
    hasGroundTruth_ = groundTruth != nullptr;
    arrangePanes();
}

void SegmentPanes::showPlaceholder(const QString& reason)
{
    displayedLabels_.clear();
    for (Canvas* canvas : {input_, result_}) {
        canvas->setLayers({});
        canvas->setBadge({});
    }
    input_->setTitle(tr("Input"));
    result_->setTitle(tr("Result"));
    result_->setPlaceholder(reason);
}

void SegmentPanes::setResultBadge(const QString& badge)
{
    result_->setBadge(badge);
}

void SegmentPanes::showLabels(Canvas& canvas, const SegmentFrame& frame, const ScoredLabels& labels,
                              const QString& title)
{
    canvas.setTitle(title, formatScores(labels.scores));
    if (std::exchange(displayedLabels_[&canvas], labels.labels) == labels.labels)
        return;
    canvas.setLayers(
        {makeLabelLayer(labels.labels, {.colors = getClassColors(frame.project)}), makeStrokeLayer(frame.project)},
        &canvas == result_ ? makeClassLegend(frame.project, frame.visibleLabels) : Legend());
}

void SegmentPanes::showFrame(const SegmentFrame& frame, bool isSwapped)
{
    const QString comparedName = getPinName(frame.project, frame.view.comparedPin, tr("Unrefined input"));
    showLabels(*input_, frame, frame.compared, comparedName);
    if (std::exchange(displayedLabels_[groundTruth_], frame.groundTruth) != frame.groundTruth)
        groundTruth_->setLayers({makeLabelLayer(frame.groundTruth, {.colors = getClassColors(frame.project)})});
    result_->setPlaceholder({});
    result_->setBadge(frame.isPreview ? tr("Preview") : QString());
    if (isSwapped)
        showLabels(*result_, frame, frame.compared, comparedName);
    else
        showResult(frame);
}

void SegmentPanes::showResult(const SegmentFrame& frame)
{
    const SegmentView& view = frame.view;
    const Method& method = getSelectedMethod(frame.project.settings);
    QString name = toQString(method.name);
    if (view.steps)
        name = tr("%1, %2 %3").arg(name, toQString(method.stepName)).arg(*view.steps);
    if (view.kind == Kind::Labels)
        return showLabels(*result_, frame, frame.displayed, getPinName(frame.project, view.displayedPin, name));

    displayedLabels_.erase(result_);
    const auto outlines = makeLabelLayer(frame.result.labels, {.mode = LabelMode::Outline, .outline = 0x80ffffff});
    const auto channel = std::ranges::find(frame.result.ids, view.probabilityLabel.value_or(noLabel));
    if (frame.changes) {
        const auto formatCount = [&](PixelChanges::Kind kind) {
            return frame.isPreview ? QString() : ' ' + QLocale().toString(qulonglong{frame.changes->counts[kind]});
        };
        result_->setTitle(tr("Changed pixels"), tr("by %1").arg(getPinName(frame.project, view.displayedPin, name)));
        result_->setLayers(
            {makeDimmingLayer(frame.project.scene.image.pixels->size()),
             makeLabelLayer(
                 {frame.changes, &frame.changes->map},
                 {.colors = [](Label kind) { return changeColors[kind]; }, .mode = LabelMode::Fill, .opacity = 0.9})},
            {.entries = {
                 {changeColors[PixelChanges::Corrected], tr("corrected") + formatCount(PixelChanges::Corrected)},
                 {changeColors[PixelChanges::Regressed], tr("newly wrong") + formatCount(PixelChanges::Regressed)},
                 {changeColors[PixelChanges::StillWrong], tr("still wrong") + formatCount(PixelChanges::StillWrong)}}});
    } else if (view.kind == Kind::KernelWeights && frame.heatMap) {
        const ColorScale scale({-5, 0}, ColorScale::Colors::Inferno);
        result_->setTitle(tr("Kernel weights"), tr("x %1, y %2").arg(view.pixel->x()).arg(view.pixel->y()));
        result_->setLayers({makeHeatLayer(frame.heatMap, {.scale = scale, .glow = true}), makeRingLayer(*view.pixel)},
                           {.scale = scale, .caption = tr("log₁₀ of relative weight")});
    } else if (view.kind == Kind::Uncertainty && frame.heatMap) {
        const ColorScale scale({0, 1}, ColorScale::Colors::Inferno);
        result_->setTitle(tr("Uncertainty"), name);
        result_->setLayers({makeHeatLayer(frame.heatMap, {.scale = scale, .glow = true})},
                           {.scale = scale, .caption = tr("Entropy, bits")});
    } else if (view.kind == Kind::Probability && frame.heatMap) {
        result_->setTitle(tr("Maximum probability"), name);
        result_->setLayers({makeHeatLayer(frame.heatMap)}, {.scale = ColorScale()});
    } else if (view.kind == Kind::Probability && frame.result.probabilities && channel != frame.result.ids.end()) {
        result_->setTitle(tr("Probability of %1").arg(getClassName(frame.project, *channel)), name);
        result_->setLayers({makeHeatLayer(frame.result.probabilities,
                                          {.channel = static_cast<int>(channel - frame.result.ids.begin())}),
                            outlines},
                           {.scale = ColorScale()});
    } else {
        showLabels(*result_, frame, frame.displayed, name);
        result_->setBadge(view.kind == Kind::Changes                        ? tr("This view requires a ground truth")
                          : view.kind == Kind::KernelWeights && !view.pixel ? tr("Click a pixel")
                                                                            : tr("This method has no such view"));
    }
}

}  // namespace segscope
