// Decap provides `CMS`, `createClass` and `h`, which is React's `createElement`.
const RobotsControl = createClass({
  render() {
    const { forID, field, value, onChange } = this.props;
    return h('robots-editor', {
      id: forID,
      value: value ?? '',
      agent: field.get('agent'),
      urls: field.get('urls')?.join(' '),
      onInput: (event) => onChange(event.target.value),
    });
  },
});
CMS.registerWidget('robots', RobotsControl);

// Saves the field as the whole file, with no front matter.
CMS.registerCustomFormat('robots', 'txt', {
  fromFile: (text) => ({ rules: text }),
  toFile: ({ rules }) => rules ?? '',
});
