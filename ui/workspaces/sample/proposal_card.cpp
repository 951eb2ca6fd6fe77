#include "ui/workspaces/sample/proposal_card.h"

#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLocale>

namespace segscope {

ProposalCard::ProposalCard()
{
    setAccessibleName(tr("The proposal"));
    (new QHBoxLayout(this))->setContentsMargins(0, 4, 0, 0);
    perturbation_ = addTerm(tr("Perturbation"));
    posteriorRatio_ = addTerm(tr("Posterior ratio"));
    forwardBackwardRatio_ = addTerm(tr("Forward-backward ratio"));
    decision_ = addTerm(tr("Decision"));
}

ProposalCard::Term ProposalCard::addTerm(const QString& name)
{
    const Term term{makeHeading({}, 1.4), makeHint()};
    auto* box = new QWidget;
    box->setBackgroundRole(QPalette::Base);
    box->setAutoFillBackground(true);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(box);
    column->setSpacing(2);
    for (QLabel* label : {makeLabel(name), term.value, term.detail})
        column->addWidget(label);
    column->addStretch();
    layout()->addWidget(box);
    return term;
}

void ProposalCard::showProposal(const Proposal& proposal)
{
    const auto formatNumber = [](double value) { return QLocale().toString(value, 'g', 3).replace('-', u'−'); };
    const auto formatRatio = [&](double logRatio) {
        return std::abs(logRatio) < 6 ? formatNumber(std::exp(logRatio)) : tr("exp(%1)").arg(formatNumber(logRatio));
    };
    const auto selected = std::ranges::count(proposal.points, true, &Proposal::Point::selected);
    perturbation_.value->setText(tr("%1 of %2 points").arg(selected).arg(proposal.points.size()));
    perturbation_.detail->setText(
        tr("Circle size shows selection probability. Relabels %1 px.").arg(proposal.changedPixelCount));
    posteriorRatio_.value->setText(formatRatio(proposal.logPosteriorRatio));
    posteriorRatio_.detail->setText(tr("Energy changes by %1, log prior by %2.")
                                        .arg(formatNumber(proposal.energyChange),
                                             formatNumber(proposal.logPosteriorRatio + proposal.energyChange)));
    forwardBackwardRatio_.value->setText(formatRatio(proposal.logForwardBackwardRatio));
    forwardBackwardRatio_.detail->setText(tr("Reverse over forward proposal probability."));

    decision_.value->setText(proposal.accepted ? tr("Accepted") : tr("Rejected"));
    QPalette colors = palette();
    colors.setColor(QPalette::WindowText, getSeverityColor(proposal.accepted ? Severity::Good : Severity::Bad, colors));
    decision_.value->setPalette(colors);
    decision_.detail->setText((proposal.accepted ? tr("The product, %1, is above the uniform variate %2.")
                                                 : tr("The product, %1, is below the uniform variate %2."))
                                  .arg(formatRatio(proposal.logPosteriorRatio + proposal.logForwardBackwardRatio),
                                       formatNumber(proposal.uniform)));
}

}  // namespace segscope
