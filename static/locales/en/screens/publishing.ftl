### Editing and publishing a chart.
