#include "ui/shell/start_page.h"

#include "core/workflows/examples.h"
#include "ui/figures/raster/layers.h"
#include "ui/panels/brush.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>

namespace segscope {
namespace {

constexpr double cornerRadius = 8;

class Card : public QAbstractButton {
public:
    Card()
    {
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() == Qt::Key_Return)
            click();
        else
            QAbstractButton::keyPressEvent(event);
    }

    QPainterPath makeOutline() const
    {
        QPainterPath path;
        path.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), cornerRadius, cornerRadius);
        return path;
    }

    QPen makeBorderPen(Qt::PenStyle style) const
    {
        const bool isActive = underMouse() || (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange));
        return {isActive ? palette().highlight() : palette().mid(), 2, style};
    }
};

class ExampleCard : public Card {
public:
    static constexpr QSize thumbnailSize{246, 164};

    explicit ExampleCard(const Example& example) : summary_(toQString(example.summary))
    {
        setText(toQString(example.name));
        setObjectName(toQString(example.key));
        setToolTip(toQString(example.credit));
        setAccessibleDescription(summary_);
        setFixedHeight(thumbnailSize.height() + 3 * fontMetrics().height() + 24);
        setMinimumWidth(150);
        setMaximumWidth(thumbnailSize.width());
    }

    void setThumbnail(QImage thumbnail)
    {
        thumbnail_ = std::move(thumbnail);
        update();
    }
    QSize sizeHint() const override { return thumbnailSize; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.fillPath(makeOutline(), palette().base());
        painter.setClipPath(makeOutline());
        const QRect area(0, 0, width(), thumbnailSize.height());
        QRect crop({}, area.size().scaled(thumbnail_.size(), Qt::KeepAspectRatio));
        crop.moveCenter(thumbnail_.rect().center());
        painter.drawImage(area, thumbnail_, crop);
        painter.setClipping(false);
        painter.strokePath(makeOutline(), makeBorderPen(Qt::SolidLine));

        const QRect textRect = rect().adjusted(12, area.height() + 9, -12, 0);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(textRect.adjusted(0, fontMetrics().height() + 3, 0, 0), Qt::TextWordWrap, summary_);
        painter.setFont(makeBold(font()));
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(textRect, text());
    }

private:
    QString summary_;
    QImage thumbnail_;
};

class DropTarget : public Card {
public:
    QSize sizeHint() const override { return {400, fontMetrics().height() * 6}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(makeOutline(), makeBorderPen(Qt::DashLine));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, text());
    }
};

QImage renderExampleThumbnail(const Example& example, double pixelRatio)
{
    const Project project = example.make();
    const Scene& scene = project.scene;
    const auto outlines = makeLabelLayer(scene.groundTruths.empty() ? nullptr : scene.groundTruths.front().labels,
                                         {.mode = LabelMode::Outline, .outline = qRgb(255, 255, 255)});
    return renderThumbnail(scene.image.pixels, {outlines, makeStrokeLayer(project)}, QSize(330, 400), pixelRatio);
}

}  // namespace

StartPage::StartPage()
{
    auto* content = new QWidget;
    content->setMaximumWidth(1040);
    column_ = new QVBoxLayout(content);
    column_->setSpacing(12);
    column_->addWidget(makeHeading(QStringLiteral("segscope"), 2.4));
    column_->addWidget(makeHint(tr("Segment an image, quantify the uncertainty, and compare evaluation metrics.")));
    column_->addSpacing(10);
    column_->addWidget(makeHeading(tr("Start with an example")));

    auto* cards = new QHBoxLayout;
    column_->addLayout(cards);
    for (const Example& example : getExamples()) {
        auto* card = new ExampleCard(example);
        cards->addWidget(card);
        connect(card, &Card::clicked, this, [this, &example] { Q_EMIT exampleSelected(example.key); });
        thumbnailQueue_.enqueueJob({},
                                   makeJob([&example, ratio = devicePixelRatio()](
                                               const RunContext&) { return renderExampleThumbnail(example, ratio); },
                                           [card](QImage thumbnail) { card->setThumbnail(std::move(thumbnail)); }));
    }

    auto* dropTarget = new DropTarget;
    dropTarget->setText(tr(
        "Drop an image here, optionally with its class probabilities or rough labels and its ground truths.\nOr click to choose files."));
    connect(dropTarget, &Card::clicked, this, &StartPage::openRequested);
    column_->addSpacing(6);
    column_->addWidget(dropTarget);

    setWidget(new QWidget);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    auto* centered = new QGridLayout(widget());
    centered->addWidget(content, 1, 1);
    centered->setColumnStretch(0, 1);
    centered->setColumnStretch(1, 1000);
    centered->setColumnStretch(2, 1);
    centered->setRowStretch(0, 2);
    centered->setRowStretch(2, 3);
}

void StartPage::addBelowTitle(QWidget* widget)
{
    column_->insertWidget(2, widget);
}

}  // namespace segscope
