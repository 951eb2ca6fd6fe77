#include "ui/shell/import/import_row.h"

#include "ui/widgets/box_layout.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/theme.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace segscope {
namespace {

using Ignore = ReadOptions::Ignore;

/// The other buttons' ids are the label values that they ignore.
constexpr int ignoreNothingId = 256;

QWidget* makeButtonRow(QButtonGroup& group, const std::vector<std::pair<int, QString>>& choices)
{
    auto* strip = new QWidget;
    strip->setStyleSheet("QToolButton:checked { background: palette(highlight); color: palette(highlighted-text); "
                         "border: none; border-radius: 3px; }");
    auto* layout = makeBox<QHBoxLayout>(strip, {}, 2);
    for (const auto& [id, text] : choices) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setCheckable(true);
        button->setFixedSize(button->sizeHint());
        group.addButton(button, id);
        layout->addWidget(button);
    }
    return strip;
}

void checkButton(QButtonGroup& group, int id)
{
    group.setExclusive(false);
    for (QAbstractButton* button : group.buttons())
        button->setChecked(group.id(button) == id);
    group.setExclusive(true);
}

}  // namespace

ImportRow::ImportRow(Import import)
    : import_(std::move(import)), title_(makeHeading({})), thumbnail_(new QLabel), details_(makeLabel(tr("Reading…"))),
      axes_(new QButtonGroup(this)), ignored_(new QButtonGroup(this)),
      axisChoice_(
          makeButtonRow(*axes_, {{int(Axis::First), tr("Classes first")}, {int(Axis::Last), tr("Classes last")}})),
      otherIgnored_(new QSpinBox), plane_(new QSpinBox), variable_(new QComboBox)
{
    const QString first = toQString(import_.files[0].filename());
    setObjectName(first);
    setFrameShape(QFrame::StyledPanel);
    thumbnail_->setFixedSize(thumbnailSize);
    thumbnail_->setAlignment(Qt::AlignCenter);
    showTitle(first);

    auto* roles = new QButtonGroup(this);
    QWidget* roleChoice = makeButtonRow(*roles, {{int(Role::Image), tr("Image")},
                                                 {int(Role::GroundTruth), tr("Ground truth")},
                                                 {int(Role::Result), tr("Result")},
                                                 {int(Role::Probabilities), tr("Probabilities")},
                                                 {int(Role::Logits), tr("Logits")},
                                                 {int(Role::Costs), tr("Costs")},
                                                 {int(Role::Labels), tr("Rough labels")},
                                                 {int(Role::Strokes), tr("Strokes")},
                                                 {int(Role::RightView), tr("Right view")},
                                                 {int(Role::Disparity), tr("Disparity")},
                                                 {int(Role::Unused), tr("Skip")}});
    checkButton(*roles, static_cast<int>(import_.role));
    ignoreChoice_ = makeIgnoreControls();
    plane_->setAccessibleName(tr("Plane"));
    plane_->setPrefix(tr("Plane "));
    variable_->setAccessibleName(tr("Array"));

    auto* options = new QHBoxLayout;
    options->setSpacing(14);
    for (QWidget* option : std::initializer_list<QWidget*>{axisChoice_, ignoreChoice_, plane_, variable_}) {
        options->addWidget(option);
        option->hide();
    }
    options->addStretch();
    auto* details = makeBox<QVBoxLayout>(nullptr, {title_}, 4);
    details->addWidget(roleChoice, 0, Qt::AlignLeft);
    details->addWidget(details_);
    details->addLayout(options);
    details->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(thumbnail_, 0, Qt::AlignTop);
    layout->addLayout(details, 1);

    connect(roles, &QButtonGroup::idClicked, this, [this](int id) {
        import_.role = static_cast<Role>(id);
        Q_EMIT importChanged();
    });
    connect(axes_, &QButtonGroup::idClicked, this, [this](int id) {
        import_.source.options.axis = static_cast<Axis>(id);
        import_.source.options.plane.reset();
        Q_EMIT importChanged();
    });
    connect(plane_, &QSpinBox::valueChanged, this, [this](int plane) {
        import_.source.options.plane = plane < 0 ? std::nullopt : std::optional(plane);
        Q_EMIT importChanged();
    });
    connect(variable_, &QComboBox::activated, this, [this] {
        import_.source.options.variable = variable_->currentData().toString().toStdString();
        Q_EMIT importChanged();
    });
}

QWidget* ImportRow::makeIgnoreControls()
{
    QWidget* choice = makeButtonRow(
        *ignored_, {{ignoreNothingId, tr("Ignore nothing")}, {255, tr("Ignore 255")}, {0, tr("Ignore 0")}});
    otherIgnored_->setAccessibleName(tr("Another value to ignore"));
    otherIgnored_->setRange(0, 99'999'999);
    otherIgnored_->setPrefix(tr("Ignore "));
    otherIgnored_->setSpecialValueText(tr("Another value"));
    otherIgnored_->setKeyboardTracking(false);
    choice->layout()->addWidget(otherIgnored_);

    const auto setIgnoredValue = [this](std::optional<Label> value) {
        import_.source.options.ignore = value ? Ignore::Value : Ignore::None;
        import_.source.options.ignoredValue = value.value_or(255);
        Q_EMIT importChanged();
    };
    connect(ignored_, &QButtonGroup::idClicked, this,
            [setIgnoredValue](int id) { setIgnoredValue(id == ignoreNothingId ? std::nullopt : std::optional(id)); });
    connect(otherIgnored_, &QSpinBox::valueChanged, this, setIgnoredValue);
    return choice;
}

void ImportRow::showTitle(const QString& example)
{
    title_->setText(import_.files.size() == 1 ? example
                                              : tr("%1: %2 files such as %3")
                                                    .arg(toQString((import_.source.path / "").parent_path().filename()),
                                                         QLocale().toString(int(import_.files.size())), example));
}

void ImportRow::showPreview(const FilePreview& preview)
{
    showTitle(preview.name);
    thumbnail_->setPixmap(QPixmap::fromImage(preview.thumbnail));
    details_->setText(preview.error.isEmpty() ? preview.details.join(' ') : preview.error);
    QPalette colors = palette();
    if (!preview.error.isEmpty())
        colors.setColor(QPalette::WindowText,
                        getSeverityColor(preview.isAmbiguous ? Severity::Warning : Severity::Bad, colors));
    details_->setPalette(colors);
    // After a read error, keep the controls that caused it visible.
    if (preview.error.isEmpty() || preview.isAmbiguous)
        showOptions(preview.metadata, preview.isAmbiguous);
}

void ImportRow::showOptions(const FileMetadata& metadata, bool isAmbiguous)
{
    const ReadOptions& options = import_.source.options;
    const Role role = import_.role;
    const bool isLabels =
        role == Role::GroundTruth || role == Role::Result || role == Role::Labels || role == Role::Strokes;

    axisChoice_->setVisible(metadata.axis != Axis::Automatic);
    const QString axisName = role == Role::Image || role == Role::RightView ? tr("Channels")
                             : isLabels                                     ? tr("Maps")
                                                                            : tr("Classes");
    for (const auto& [axis, text] : {std::pair(Axis::First, tr("%1 first")), std::pair(Axis::Last, tr("%1 last"))}) {
        QAbstractButton* button = axes_->button(static_cast<int>(axis));
        button->setText(text.arg(axisName));
        button->setFixedSize(button->sizeHint());
    }
    checkButton(*axes_, static_cast<int>(isAmbiguous || options.plane ? options.axis : metadata.axis));

    const QSignalBlocker ignoredBlocker(otherIgnored_);
    const Label ignored =
        options.ignore == Ignore::Value ? options.ignoredValue : metadata.ignoredValue.value_or(noLabel);
    ignoreChoice_->setVisible(isLabels);
    checkButton(*ignored_, ignored < 0 ? ignoreNothingId : ignored == ignoreNothingId ? -1 : ignored);
    otherIgnored_->setValue(ignored == 255 ? 0 : ignored);

    const QSignalBlocker planeBlocker(plane_);
    plane_->setVisible(metadata.planeCount > 1);
    plane_->setRange(-1, metadata.planeCount - 1);
    plane_->setSpecialValueText(isAmbiguous ? tr("Choose one of %1 planes").arg(metadata.planeCount)
                                            : tr("All %1 planes").arg(metadata.planeCount));
    plane_->setValue(options.plane.value_or(-1));

    variable_->setVisible(metadata.variables.size() > 1 && !metadata.variables[0].starts_with("groundTruth"));
    variable_->clear();
    variable_->addItem(isAmbiguous ? tr("Choose an array") : tr("Arrays: automatic"));
    for (const std::string& name : metadata.variables)
        variable_->addItem(toQString(name), toQString(name));
    variable_->setCurrentIndex(std::max(0, variable_->findData(toQString(options.variable))));
}

}  // namespace segscope
