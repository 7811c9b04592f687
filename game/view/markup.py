FACE = '<span class="face"></span>'  # the inside of any card; cards/faces.css draws on it
