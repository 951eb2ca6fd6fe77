#include "ui/widgets/parameter_slider.h"

#include "core/base/numbers.h"
#include "ui/widgets/strings.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>
#include <QToolButton>
#include <QWheelEvent>

#include <cmath>

namespace segscope {
namespace {

constexpr int continuousSteps = 1000;

/// Ignores wheel events unless focused, so that scrolling a panel does not change values.
template <class Control>
class FocusWheelControl : public Control {
public:
    FocusWheelControl() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (this->hasFocus())
            Control::wheelEvent(event);
        else
            event->ignore();
    }
};

class NumberSpinBox : public FocusWheelControl<QDoubleSpinBox> {
public:
    QString textFromValue(double value) const override
    {
        QLocale withoutGroups = locale();
        withoutGroups.setNumberOptions(QLocale::OmitGroupSeparator);
        return withoutGroups.toString(value, 'f', QLocale::FloatingPointShortest);
    }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(QStringLiteral("0.0000")) + 12, fontMetrics().height() + 6};
    }

protected:
    // Letters are invalid input, so pass them on to the window's shortcuts.
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (key->modifiers() == Qt::NoModifier && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z)
                return false;
        }
        return QDoubleSpinBox::event(event);
    }
};

/// A click on the groove moves the handle there and starts a drag.
class AbsoluteSetStyle : public QProxyStyle {
public:
    AbsoluteSetStyle() : QProxyStyle(QStringLiteral("Fusion")) {}
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons ? static_cast<int>(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

/// Emits `dragStarted` before the value changes, which a click on the groove does immediately.
class Slider : public FocusWheelControl<QSlider> {
public:
    explicit Slider(ParameterSlider& owner) : owner_(owner)
    {
        setOrientation(Qt::Horizontal);
        auto* sliderStyle = new AbsoluteSetStyle;
        sliderStyle->setParent(this);
        setStyle(sliderStyle);
    }

protected:
    void mousePressEvent(QMouseEvent* event) override
    {
        Q_EMIT owner_.dragStarted();
        QSlider::mousePressEvent(event);
    }
    void mouseReleaseEvent(QMouseEvent* event) override
    {
        QSlider::mouseReleaseEvent(event);
        Q_EMIT owner_.dragEnded();
    }

private:
    ParameterSlider& owner_;
};

bool hasUnitSteps(const Parameter& parameter)
{
    return parameter.kind == Parameter::Kind::Integer && !parameter.logarithmic;
}

}  // namespace

QString formatCaption(const Parameter& parameter)
{
    const QString name = toQString(parameter.name);
    return parameter.symbol.empty() ? name : toQString(parameter.symbol) + QStringLiteral("  ") + name;
}

ParameterSlider::ParameterSlider(Parameter parameter, QWidget* parent)
    : QWidget(parent), parameter_(std::move(parameter)), slider_(new Slider(*this)), spinBox_(new NumberSpinBox),
      reset_(new QToolButton)
{
    const QString name = toQString(parameter_.name);
    const QString unit = toQString(parameter_.unit);
    setToolTip(toPlainToolTip(toQString(parameter_.help)));

    auto* caption = new QLabel(
        (parameter_.symbol.empty() ? QString() : "<b>" + toQString(parameter_.symbol).toHtmlEscaped() + "</b>&nbsp; ") +
        (unit.isEmpty() ? name : tr("%1, %2").arg(name, unit)).toHtmlEscaped());
    caption->setTextFormat(Qt::RichText);
    caption->setWordWrap(true);

    const int steps =
        hasUnitSteps(parameter_) ? static_cast<int>(parameter_.slider.high - parameter_.slider.low) : continuousSteps;
    slider_->setObjectName(toQString(parameter_.key));
    slider_->setAccessibleName(formatCaption(parameter_));
    slider_->setRange(0, steps);
    slider_->setSingleStep(std::max(1, steps / 50));
    slider_->setPageStep(std::max(1, steps / 10));

    spinBox_->setObjectName(toQString(parameter_.key) + "-entry");
    spinBox_->setAccessibleName(formatCaption(parameter_));
    spinBox_->setDecimals(parameter_.kind == Parameter::Kind::Integer ? 0 : 6);
    spinBox_->setRange(parameter_.limits.low, parameter_.limits.high);
    spinBox_->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    spinBox_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    spinBox_->setAlignment(Qt::AlignRight);
    spinBox_->setKeyboardTracking(false);

    reset_->setText(QStringLiteral("↺"));
    reset_->setAutoRaise(true);
    reset_->setAccessibleName(tr("Reset %1").arg(name));
    reset_->setFixedSize(spinBox_->sizeHint().height(), spinBox_->sizeHint().height());

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setHorizontalSpacing(4);
    layout->setVerticalSpacing(0);
    layout->addWidget(caption, 0, 0, 1, 3);
    layout->addWidget(slider_, 1, 0);
    layout->addWidget(spinBox_, 1, 1);
    layout->addWidget(reset_, 1, 2);
    layout->setColumnStretch(0, 1);
    setTabOrder(slider_, spinBox_);
    setTabOrder(spinBox_, reset_);

    connect(slider_, &QSlider::valueChanged, this, [this](int position) { editValue(toValue(position)); });
    connect(spinBox_, &QDoubleSpinBox::valueChanged, this, &ParameterSlider::editValue);
    connect(reset_, &QToolButton::clicked, this, [this] { editValue(std::get<double>(parameter_.defaultValue)); });
    value_ = std::get<double>(parameter_.defaultValue);
    setDefault(value_);
}

void ParameterSlider::setValue(double value)
{
    value_ = value;
    const QSignalBlocker sliderBlocker(slider_);
    const QSignalBlocker spinBoxBlocker(spinBox_);
    if (toValue(slider_->value()) != value)
        slider_->setValue(toSliderPosition(value));
    if (spinBox_->value() != value)
        spinBox_->setValue(value);
    reset_->setEnabled(value != std::get<double>(parameter_.defaultValue));
}

void ParameterSlider::setDefault(double value)
{
    parameter_.defaultValue = value;
    reset_->setToolTip(tr("The default is %1").arg(locale().toString(value)));
    setValue(value_);
}

int ParameterSlider::toSliderPosition(double value) const
{
    const auto [low, high] = parameter_.slider;
    value = std::clamp(value, low, high);
    const double fraction =
        parameter_.logarithmic ? std::log(value / low) / std::log(high / low) : (value - low) / (high - low);
    return static_cast<int>(std::lround(fraction * slider_->maximum()));
}

double ParameterSlider::toValue(int position) const
{
    const auto [low, high] = parameter_.slider;
    const double fraction = static_cast<double>(position) / slider_->maximum();
    const double value = parameter_.logarithmic ? low * std::pow(high / low, fraction) : std::lerp(low, high, fraction);
    // Three significant digits match the slider's resolution.
    const double rounded = parameter_.kind == Parameter::Kind::Integer ? std::round(value) : roundToDigits(value, 3);
    return std::clamp(rounded, low, high);
}

void ParameterSlider::editValue(double value)
{
    const bool isChanged = value != value_;
    setValue(value);
    if (isChanged)
        Q_EMIT edited(value);
}

}  // namespace segscope
