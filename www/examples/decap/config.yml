# test-repo keeps files in the tab's memory. Put your own backend here.
backend:
  name: test-repo
media_folder: static/media
collections:
  - name: site
    label: Site
    format: robots
    editor:
      preview: false
    files:
      - name: robots
        label: Crawler rules
        file: static/robots.txt
        fields:
          - name: rules
            label: Rules
            widget: robots
            required: false
            agent: Googlebot
            urls: [/, /admin/users, /blog/hello]
